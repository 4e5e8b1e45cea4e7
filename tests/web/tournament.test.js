// A tournament and the score tables, in Chromium.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, Site, atStep, press, register, startGame } from "./site.js";

const cave = size => `plan Cave\nsuite hall\nroom rectangle ${size}\nstairs\nfinish\n`;

/** Long enough for the game to be kept. A monster may end it sooner. */
async function waitAndQuit(page) {
    for (const key of "sssssssssssQy") if (!(await page.locator("#stage").getAttribute("data-outcome"))) await press(page, key);
}

test("an entrant finds a tournament, has a try and is ranked, and an old plan's table can be read", async t => {
    const folder = mkdtempSync(join(tmpdir(), "yendor-files-"));
    t.after(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, "cave.plan"), cave("20x8"));
    writeFileSync(join(folder, "cup.tournament"),
        "name = <b>Cup</b>\nopens = 2000-01-01\ncloses = 2199-01-01\ndungeon = cave\ntries = 2\nranking = deepest");
    const site = await Site.open(`tournaments=${folder}`, `plans=${folder}`);
    t.after(() => site.close());
    const page = await site.visit(DESKTOP);

    await page.getByRole("link", { name: "<b>Cup</b>" }).click();
    await page.getByRole("button", { name: "Log in and play" }).click();
    await register(page, "ada");
    await atStep(page, 0);
    await waitAndQuit(page);
    await startGame(page, { dungeon: "cave" });
    await waitAndQuit(page);

    await page.goto("/tournament/cup");
    await page.getByRole("button", { name: "Play try 2 of 2" }).waitFor();
    assert.deepEqual(await page.locator("#finished :is(.rank, .name, .score)").allTextContents(), ["1", "ada", "level 1"]);
    const guest = await site.visit(DESKTOP, "/tournament/cup");
    await guest.locator("#finished .name").waitFor();
    assert.deepEqual(await Promise.all([page, guest].map(each => each.getByRole("link", { name: "Replay game" }).count())), [1, 0]);

    writeFileSync(join(folder, "cave.plan"), cave("9x5"));
    site.admin("reload");
    await page.goto("/scores?table=cave");
    await page.getByText("No game has ended here yet.").waitFor();
    await page.getByRole("link", { name: "cave until" }).click();
    await page.locator("#finished").getByRole("link", { name: "ada" }).waitFor();

    await page.getByRole("link", { name: "daily" }).click();
    await page.getByRole("link", { name: "The day before" }).click();
    await page.getByText("Nobody finished a try.").waitFor();
    assert.deepEqual(site.faults, []);
});
