// Prints, as JSON, what a first visit downloads and how long a frame of a game takes. The argument is the number of keys.

import { DESKTOP, PHONE, Site, press, register, startGame } from "./site.js";

/** Runs in the page: times all that one animation frame does, with its layout and the canvas's pixels. */
function timeFrames() {
    const request = requestAnimationFrame;
    window.frameTimes = new Map();
    window.requestAnimationFrame = callback => request(time => {
        const start = performance.now();
        callback(time);
        document.body.getBoundingClientRect();
        document.querySelector("#map").getContext("2d").getImageData(0, 0, 1, 1);
        window.frameTimes.set(time, (window.frameTimes.get(time) ?? 0) + performance.now() - start);
    });
}

async function measure(site, device, name, keys) {
    const page = await site.visit(device);
    await register(page, name);
    await startGame(page, { dungeon: "delve", seed: 5, wizard: true });
    const files = await page.evaluate(() => ["navigation", "resource"].flatMap(type => performance.getEntriesByType(type))
        .map(file => ({ sent: file.encodedBodySize, unpacked: file.decodedBodySize })));
    await press(page, "Control+d", "Control+h");
    await page.evaluate(timeFrames);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
    const cpuSeconds = async () =>
        (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
    const cpuBefore = await cpuSeconds();
    for (let i = 0; i < keys; i++) await press(page, i % 4 === 3 ? "Tab" : "x");
    const cpu = (await cpuSeconds()) - cpuBefore;
    const times = (await page.evaluate(() => [...window.frameTimes.values()])).sort((a, b) => a - b);
    await site.closePages();
    const kilobytes = part => files.reduce((sum, file) => sum + file[part], 0) / 1000;
    const percentile = share => times[Math.floor(share * times.length)];
    return {
        sent_kb: kilobytes("sent"), unpacked_kb: kilobytes("unpacked"),
        p50_ms: percentile(0.5), p95_ms: percentile(0.95), cpu_ms: (1000 * cpu) / times.length,
    };
}

const keys = Number(process.argv[2]);
const site = await Site.open("wizard=yes");
try {
    console.log(JSON.stringify({
        "1440×900": await measure(site, DESKTOP, "desktop", keys),
        "390×844, density 3": await measure(site, { ...PHONE, deviceScaleFactor: 3 }, "phone", keys),
    }));
} finally {
    await site.close();
}
