// A real yendord on loopback, and real Chromium to visit it.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 }, deviceScaleFactor: 1.5 };

const QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic", "--disable-gpu"];

export class Site {
    /** Every error that a page threw or logged, a breach of the content security policy included. */
    faults = [];
    #data = mkdtempSync(join(tmpdir(), "yendor-web-"));
    #settings;
    #server;
    #browser;

    static async open(...settings) {
        const site = new Site();
        site.#settings = settings;
        site.#browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: QUIET });
        await site.start();
        return site;
    }

    /** After a stop, it comes back at the same address with the same games. */
    async start() {
        const web = this.address ? new URL(this.address).host : "127.0.0.1:0";
        const settings = [`web=${web}`, ...this.#settings].flatMap(setting => ["--set", setting]);
        const options = ["--data", this.#data, "--listen", "127.0.0.1:0", ...settings];
        const dice = join(dirname(process.env.YENDORD), "tests/libdice.so");
        const env = { ...process.env, LD_PRELOAD: dice, ASAN_OPTIONS: "verify_asan_link_order=0" };
        this.#server = spawn(process.env.YENDORD, options, { env, stdio: ["ignore", "ignore", "pipe"] });
        const log = [];
        this.address = await new Promise((resolve, reject) => {
            this.#server.once("error", reject).once("exit", () => reject(new Error(`yendord has ended:\n${log.join("\n")}`)));
            createInterface(this.#server.stderr).on("line", line => {
                log.push(line);
                const address = /http:\/\/[\d.:]+/.exec(line);
                if (address) resolve(address[0]);
            });
        });
    }

    async stop(signal = "SIGTERM") {
        if (this.#server.kill(signal)) await once(this.#server, "exit");
    }

    /** Runs `yendord admin`, and returns what it prints. */
    admin(...words) {
        return execFileSync(process.env.YENDORD, ["admin", "--data", this.#data, ...words], { encoding: "utf8" });
    }

    /** A page in a browser of its own, which knows no account. */
    async visit(device, path = "/") {
        const context = await this.#browser.newContext({ ...device, baseURL: this.address });
        const page = await context.newPage();
        page.on("pageerror", error => this.faults.push(error.stack));
        page.on("console", message => {
            if (message.type() === "error" && !message.text().startsWith("WebSocket connection")) this.faults.push(message.text());
        });
        await page.goto(path);
        return page;
    }

    async closePages() {
        await Promise.all(this.#browser.contexts().map(context => context.close()));
    }

    async close() {
        await this.#browser.close();
        await this.stop();
        rmSync(this.#data, { recursive: true });
    }
}

export const PASSWORD = "open sesame";

/** Fills in the form that is on the page, and sends it. */
export async function register(page, name) {
    await page.getByLabel("Choose a name").fill(name);
    await page.getByLabel("Password").fill(PASSWORD);
    await page.getByRole("button", { name: "Register and" }).click();
}

/** For a game that the page has no button for, such as a wizard's or one of a chosen seed. */
export async function startGame(page, wish) {
    await page.locator("#stage[data-step]").waitFor();
    await page.evaluate(async fields => (await import("/router.js")).go("/play", { wish: { ...fields, new: true } }), wish);
    await atStep(page, 0);
}

export const stepOf = async page => Number(await page.locator("#stage[data-step]").getAttribute("data-step"));

export const atStep = (page, step) => page.locator(`#stage[data-step="${step}"]`).waitFor();

/** Does something that sends keys, and waits until the page shows them taken. */
export async function taking(page, keys, act) {
    const step = await stepOf(page);
    await act();
    await page.waitForFunction(goal => document.querySelector("#stage").dataset.step >= goal, step + keys);
}

export async function press(page, ...keys) {
    for (const key of keys) await taking(page, 1, () => page.keyboard.press(key));
}
