// The page, as people use it: in Chromium, against yendord.

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, afterEach, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { COLOURS, WHITE, mix } from "../../client/web/map/palette.js";
import { DESKTOP, PASSWORD, PHONE, SIDEWAYS, Site, atStep, press, register, startGame, stepOf, taking } from "./site.js";

const MARKUP = "<img src=x onerror=f()>";

let site;
before(async () => (site = await Site.open("wizard=yes", `plans=${fileURLToPath(new URL(".", import.meta.url))}`)));
after(() => site.close());
afterEach(async () => {
    await site.closePages();
    assert.deepEqual(site.faults.splice(0), []);
});

const button = (page, name) => page.getByRole("button", { name });
const sees = (page, selector, text) => page.locator(selector).filter({ hasText: text }).first().waitFor();

/** A new account, in a game of tests/web/den.plan. */
async function newPlayer(device, name, wish = {}) {
    const page = await site.visit(device);
    await register(page, name);
    await startGame(page, { dungeon: "den", seed: 1, ...wish });
    return page;
}

async function fightToTheEnd(page, strike) {
    for (let blows = 0; !(await page.locator("#stage").getAttribute("data-outcome")); blows++) {
        assert.ok(blows < 50, "The hero should be dead by now.");
        await taking(page, 1, strike);
    }
}

/** Every button on show is big enough for a finger, and wholly in the window. */
async function checkTouchTargets(page) {
    const { width, height } = page.viewportSize();
    for (const control of await page.locator("#stage button:visible").all()) {
        const box = await control.boundingBox();
        const isFair = box.width >= 44 && box.height >= 40 && box.x + box.width <= width && box.y + box.height <= height;
        assert.ok(isFair, `${await control.textContent()}: ${JSON.stringify(box)}`);
    }
}

/** Where the hero is in the window, as the canvas shows it: the middle of the pixels of its ring. */
async function findHero(page) {
    const YELLOW = 11;
    const [ring] = new Uint32Array(Uint8ClampedArray.of(...mix(COLOURS[YELLOW], WHITE, 0.45), 255).buffer);
    const found = await page.waitForFunction(colour => {
        const canvas = document.querySelector("#map");
        const pixels = new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer);
        const [first, last] = [pixels.indexOf(colour), pixels.lastIndexOf(colour)];
        if (first < 0) return null;
        const { left, top } = canvas.getBoundingClientRect();
        const middle = (a, b) => (a + b) / 2 / devicePixelRatio;
        return { x: left + middle(first % canvas.width, last % canvas.width), y: top + middle(first / canvas.width, last / canvas.width) };
    }, ring);
    return found.jsonValue();
}

test("a newcomer starts in delve, and plays by keyboard on any layout", async () => {
    const page = await site.visit(DESKTOP);
    await sees(page, "#dungeons :first-child", "delve");
    await page.getByLabel("Choose a name").pressSequentially("ada");
    await page.keyboard.press("Tab");
    await page.keyboard.type(`${PASSWORD}\n`);
    await atStep(page, 0);
    assert.equal((await (await page.request.get("/api/games")).json()).rows[0].dungeon, "delve");

    await press(page, "?");
    await page.keyboard.press("PageDown");
    await page.waitForFunction(() => document.querySelector("#panel .lines").scrollTop > 0);
    await press(page, "Escape", "Control+p");
    await sees(page, "#panel", "Messages");
    await press(page, "Escape", "Tab", "Shift+ArrowLeft");

    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Input.dispatchKeyEvent", { type: "keyDown", key: "ш", code: "KeyI" });
    await sees(page, "#panel", "Your pack");
    await press(page, "Escape");
    const step = await stepOf(page);
    await devtools.send("Input.imeSetComposition", { text: "Ｑ", selectionStart: 1, selectionEnd: 1 });
    await devtools.send("Input.insertText", { text: "Ｑ" });
    await atStep(page, step + 1);
    await press(page, "y");
    await button(page, "Play delve again").waitFor();
    await page.keyboard.press("p");
    await atStep(page, 0);
});

test("a mouse alone plays to the death, and the game is then in the lists", async () => {
    const page = await newPlayer(DESKTOP, "bea");
    await page.locator("#monsters button").hover();
    await sees(page, "#card", "Chance to hit");
    assert.equal(await stepOf(page), 0);
    await page.locator("#pack button", { hasText: "ring mail" }).click();
    await taking(page, 1, () => button(page.locator("#panel"), /take.* off/).click());
    const hero = await findHero(page);
    await page.mouse.click(hero.x, hero.y, { button: "right" });
    await button(page, "Cancel").click();
    await button(page, "Pack").waitFor();
    await fightToTheEnd(page, () => page.locator("#monsters button").click());

    await button(page, "Leave").click();
    await page.locator("#feed li", { hasText: "bea" }).getByRole("link", { name: "Grim" }).click();
    await sees(page, "h1", "bea, killed by <b>Grim</b>");
    const [file] = await Promise.all([page.waitForEvent("download"), button(page, ".txt").click()]);
    assert.match(Buffer.concat(await (await file.createReadStream()).toArray()).toString(), /Player +bea/);
    await page.locator("h1 a").click();
    await sees(page, "#finished", "<b>Grim</b>");
    await page.goBack();
    await page.locator("#last-map").waitFor();
    await page.goForward();
    await button(page, "Log out").click();
    await button(page, "Register and play").waitFor();
    await page.getByRole("link", { name: "Scores" }).click();
    await page.getByRole("link", { name: "recent" }).click();
    await sees(page, "#finished", "bea");
});

for (const [name, device] of Object.entries({ upright: PHONE, sideways: SIDEWAYS }))
    test(`touch alone plays to the death, ${name}`, async () => {
        const page = await newPlayer(device, name);
        assert.doesNotMatch(await page.locator("#log").textContent(), /hjklyubn/);
        await checkTouchTargets(page);
        const hero = await findHero(page);
        const devtools = await page.context().newCDPSession(page);
        const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
        await touch("touchStart", hero);
        await page.locator("#card").waitFor();
        await touch("touchEnd");
        await page.touchscreen.tap(hero.x, hero.y);
        await page.locator("#card").waitFor({ state: "hidden" });
        await page.touchscreen.tap(hero.x, hero.y);
        await atStep(page, 1);
        await button(page, "Pack").last().tap();
        await sees(page, "#panel small", /^A tap opens that item.$/);
        await button(page.locator("#panel"), "ration").tap();
        await sees(page, "#panel small", /^Do what with it\?$/);
        await button(page.locator("#panel"), "drop").tap();
        await page.locator("#places button", { hasText: "ration" }).waitFor({ state: "attached" });
        await button(page, "Wait").tap();
        await atStep(page, 5);
        await fightToTheEnd(page, () => page.locator("#monsters button").tap());
        await button(page, "Play den again").tap();
        await atStep(page, 0);
    });

test("a guest watches, registers and chats, and what anyone writes stays text", async () => {
    const player = await newPlayer(DESKTOP, "cy", { wizard: true });
    const guest = await site.visit(PHONE);
    await sees(guest, "#caption", "cy");
    await guest.locator("#showcase").tap();
    await sees(guest, "#notice", "Following cy");
    await sees(player, "#notice", "watching");
    await sees(guest, "#monsters", "<b>Grim</b>");

    await press(player, "Control+h", ...Array(8).fill("Control+e"), "Tab", "Tab", "Tab");
    await guest.locator("#monsters:empty").waitFor({ state: "attached" });
    await player.locator("#places button", { hasText: "potion" }).click();
    await sees(player, "#pack", "potion");
    await press(player, "c");
    await button(player.locator("#panel"), "potion").first().click();
    await player.locator("#answer").fill("<i>é</i>");
    await player.keyboard.press("Enter");
    await sees(player, "#pack", "<i>é</i>");

    await button(guest, "Chat").tap();
    await register(guest, "dee");
    await guest.locator("#answer").fill(`${MARKUP} こんにちは`);
    await button(guest, "Send").tap();
    await sees(player, "#chat", `dee ${MARKUP} こんにちは`);
    await player.keyboard.type('"hello\n');
    await sees(guest, "#chat", "cy hello");
    for (const page of [player, guest]) assert.equal(await page.locator("img, #pack i, #monsters span b").count(), 0);

    await guest.goto(`/player/${encodeURIComponent(MARKUP)}`);
    await sees(guest, "h1", "The way is shut");
    await guest.goto("/");
    await sees(guest, "#dungeons", "<script>f()</script>");
});

test("a replay opens at a linked step, and its timeline can be dragged", async () => {
    const page = await newPlayer(DESKTOP, "eve");
    await press(page, "Escape", "Escape", "i", ...Array(7).fill("Escape"));
    await fightToTheEnd(page, () => page.locator("#monsters button").click());
    const last = await stepOf(page);
    await page.reload();
    await sees(page, "h1", "eve, killed");
    await page.goto(`${page.url().replace("/game/", "/replay/")}?step=3`);
    await sees(page, "#position", `3/${last}`);
    await sees(page, "#panel", "Your pack");
    const { x, y, width, height } = await page.locator("#seek").boundingBox();
    await page.mouse.move(x + (3 / last) * width, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + (8 / last) * width, y + height / 2, { steps: 5 });
    await page.mouse.up();
    await atStep(page, 8);
    assert.match(page.url(), /\?step=8$/);
    await button(page, "One step back").click();
    await atStep(page, 7);
    await button(page, "Play").click();
    await atStep(page, last);
});

test("a line of chat outlasts a restart of the server, and none of it is played", async () => {
    const page = await newPlayer(DESKTOP, "hal");
    await button(page, "Chat").click();
    await page.locator("#answer").waitFor();
    await page.locator("#answer").pressSequentially("I am");
    await site.stop();
    await sees(page, "#trouble", "Reconnecting");
    await page.keyboard.type(" just\n");
    await sees(page, "#toasts", "Not sent");
    await site.start();
    await page.locator("#trouble:empty").waitFor({ state: "attached" });
    await page.keyboard.type(" saying hello\n", { delay: 10 });
    await sees(page, "#chat", "hal I am just saying hello");
    await page.locator("#answer").waitFor({ state: "hidden" });
    assert.equal(await stepOf(page), 0);
});

test("what is pasted is not played, but can be said", async () => {
    const page = await newPlayer(DESKTOP, "ida");
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.evaluate(() => navigator.clipboard.writeText("da"));
    await page.keyboard.press("Control+v");
    await page.keyboard.insertText("a phone's clipboard");
    await button(page, "Chat").click();
    await page.locator("#answer").waitFor();
    await page.locator("#answer").press("Control+v");
    await page.keyboard.press("Enter");
    await sees(page, "#chat", "ida da");
    assert.equal(await stepOf(page), 0);
});

test("closing a dialog that has nothing behind it leads to the front page", async () => {
    const page = await newPlayer(DESKTOP, "jo");
    await (await page.context().newPage()).goto("/play");
    await page.bringToFront();
    await button(page.locator("dialog"), "Close").click();
    await sees(page, "#way-in", "Welcome, ");

    const guest = await site.visit(DESKTOP, "/play");
    await guest.getByLabel("Choose a name").press("Escape");
    await button(guest.locator("#way-in"), "Register and play").waitFor();
    await guest.goto("/replay/abc");
    await sees(guest, "main", "no such page");
});

test("a second click before the server's answer does nothing", async () => {
    const page = await newPlayer(DESKTOP, "kit");
    const clickTwice = target => target.evaluate(element => [element.click(), element.click()]);
    await clickTwice(page.locator("#pack button", { hasText: "ration" }));
    await clickTwice(button(page.locator("#panel"), "drop"));
    await sees(page, "#places", "ration");
    await page.keyboard.type('"done\n');
    await sees(page, "#chat", "kit done");
    assert.equal(await stepOf(page), 3);
});

test("yendor --web needs no account, and shares its game with the terminal", async context => {
    const home = mkdtempSync(join(tmpdir(), "yendor-web-"));
    const program = join(process.env.YENDORD, "../yendor");
    const env = { XDG_DATA_HOME: home, XDG_CONFIG_HOME: home, USER: "gil", PATH: home };
    const client = spawn(program, ["--web"], { env, stdio: ["pipe", "pipe", "ignore"] });
    context.after(async () => {
        if (client.kill()) await once(client, "exit");
        rmSync(home, { recursive: true });
    });
    let address;
    for await (const line of createInterface(client.stdout)) if ((address = /http:\S+/.exec(line)?.[0])) break;
    const terminal = async keys => (await promisify(execFile)(program, ["--keys", keys], { env })).stdout;

    await terminal("i");
    const page = await site.visit(DESKTOP, address);
    await sees(page, "#panel", "Your pack");
    assert.equal(new URL(page.url()).hash, "");
    await page.reload();
    await press(page, "Escape", "D");
    assert.match(await terminal(""), /Discoveries/);
});

test("a reload, a crash of the server and another browser all come back to the same game", async () => {
    const page = await newPlayer(PHONE, "flo");
    await press(page, "i");
    await page.reload();
    await sees(page, "#panel", "Your pack");
    await site.stop("SIGKILL");
    await sees(page, "#trouble", "Reconnecting");
    await site.start();
    await page.locator("#trouble:empty").waitFor({ state: "attached" });
    await press(page, "Escape");

    const other = await site.visit(DESKTOP, "/play");
    await button(other, "I have an account").click();
    await other.getByLabel("Name", { exact: true }).fill("flo");
    await other.getByLabel("Password").fill("a guess");
    await other.keyboard.press("Enter");
    await sees(other, ".problem", "not the password");
    await other.getByLabel("Password").fill(PASSWORD);
    await other.keyboard.press("Enter");
    await atStep(other, 2);
    await button(page, "Play here").tap();
    await sees(other, "dialog", "Playing elsewhere");
});

test("a newcomer follows a party's link, and a seat is taken up again and given up", async () => {
    const ivy = await site.visit(DESKTOP, "/party");
    await button(ivy, "classic").waitFor();
    await ivy.evaluate(async () => (await import("/router.js")).go("/party", { wish: { new_party: true, seed: 1 } }));
    await register(ivy, "Ivy");
    const code = await ivy.locator("dialog .code").textContent();
    await ivy.locator("dialog").getByRole("button", { name: "Play" }).click();
    await ivy.waitForURL(`**/party/${code}`);

    const lou = await site.visit(PHONE, `/party/${code.toLowerCase().replaceAll("-", " ")}`);
    await register(lou, "Lou");
    await sees(ivy, "#party", "Lou");
    await lou.waitForURL(`**/party/${code}`);
    await press(lou, "d", "e");
    await button(lou, "Pick up").waitFor();
    for (const { viewport } of [SIDEWAYS, PHONE]) {
        await lou.setViewportSize(viewport);
        await checkTouchTargets(lou);
    }
    await press(lou, "!");
    assert.doesNotMatch(await lou.locator("#question").textContent(), /Tab|Enter|Escape/);
    await press(lou, "l", "Enter");
    await ivy.waitForFunction(([red, green, blue]) => {
        const canvas = document.querySelector("#map");
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        const ring = new Uint32Array(new Uint8Array([red, green, blue, 255]).buffer)[0];
        return new Uint32Array(data.buffer).filter(pixel => pixel === ring).length > 100;
    }, COLOURS[14]);
    await lou.goto("/party");
    await sees(lou, "#seats", "Ivy, Lou");
    await button(lou, "Go on").click();
    await sees(lou, "#party", "Ivy");

    await ivy.goto("/party");
    await button(ivy, "Give up").click();
    await button(ivy, "Give it up").click();
    await ivy.locator("#seats").waitFor({ state: "hidden" });
    await ivy.goto(`/party/${code}`);
    await sees(ivy, "dialog", "left that party for good");
});
