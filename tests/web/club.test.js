// A server for members only, in Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PASSWORD, Site, atStep, register } from "./site.js";

test("a member comes in by an invitation's link, and any address leads on after a login", async t => {
    const site = await Site.open("guests=no", "registration=no", "dungeons=classic", "daily=no");
    t.after(() => site.close());
    const page = await site.visit(DESKTOP, /http\S+/.exec(site.admin("invite"))[0]);
    await register(page, "ada");
    await page.locator(".dungeon").waitFor();
    assert.deepEqual(await page.locator(".dungeon b").allTextContents(), ["classic"]);

    await page.evaluate(() => localStorage.clear());
    await page.goto("/play");
    await page.getByRole("heading", { name: "Members only" }).waitFor();
    await page.getByLabel("Name").pressSequentially("ada");
    await page.getByLabel("Password").fill(PASSWORD);
    await page.getByRole("button", { name: "Log in and" }).click();
    await atStep(page, 0);
    assert.deepEqual(site.faults, []);
});
