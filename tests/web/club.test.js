// A server for members only, and what it remembers of their heroes, in Chromium.

import assert from "node:assert/strict";
import { after, afterEach, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { DESKTOP, PASSWORD, PHONE, Site, atStep, register, taking } from "./site.js";

let site;
before(async () => {
    const plans = fileURLToPath(new URL(".", import.meta.url));
    site = await Site.open("guests=no", "registration=no", "daily=no", `plans=${plans}`, "dungeons=barrow", "remains_percent=100",
        "chat=no", "banner=<b>Club</b>\\nBe kind.");
});
after(() => site.close());
afterEach(async () => {
    await site.closePages();
    assert.deepEqual(site.faults.splice(0), []);
});

async function newMember(name, device = DESKTOP) {
    const page = await site.visit(device, /http\S+/.exec(site.admin("invite"))[0]);
    await register(page, name);
    await page.locator(".dungeon").waitFor();
    return page;
}

async function repeatUntil(page, words, act) {
    for (let tries = 0; !(await page.locator("#stage").textContent()).includes(words); tries++) {
        assert.ok(tries < 100, `Nothing says "${words}".`);
        await taking(page, 1, act);
    }
}

async function goDown(page) {
    await page.locator(".dungeon").click();
    await atStep(page, 0);
    await repeatUntil(page, "You descend", () => page.keyboard.press(">"));
}

test("a member comes in by an invitation's link, and any address leads on after a login", async () => {
    const page = await newMember("ada");
    assert.deepEqual(await page.locator(".dungeon b").allTextContents(), ["barrow"]);
    assert.equal(await page.locator("#greeting").textContent(), "<b>Club</b>\nBe kind.");
    site.admin("promote", "ada");

    await page.evaluate(() => localStorage.clear());
    await page.goto("/play");
    await page.getByRole("heading", { name: "Members only" }).waitFor();
    await page.getByLabel("Name").pressSequentially("ada");
    await page.getByLabel("Password").fill(PASSWORD);
    await page.getByRole("button", { name: "Log in and" }).click();
    await atStep(page, 0);
    await page.getByRole("button", { name: "Command", exact: true }).waitFor();
});

test("a death is in the feed and on its player's page, and its grave leads to the replay and back", async () => {
    const bob = await newMember("bob");
    await goDown(bob);
    await repeatUntil(bob, "killed by a jabberwock", () => bob.locator("#monsters button").click());

    await bob.goto("/player/bob");
    await bob.getByRole("button", { name: "I am a bot" }).click();
    await bob.getByRole("button", { name: "Rank me with bots" }).click();
    await bob.getByRole("heading", { name: "A bot." }).waitFor();

    const cy = await newMember("cy", PHONE);
    await cy.locator("#feed li", { hasText: "killed by a jabberwock" }).getByRole("link", { name: "bob" }).click();
    await cy.locator("#killers", { hasText: "killed by a jabberwock" }).waitFor();
    await cy.goBack();

    await goDown(cy);
    await repeatUntil(cy, "Here lies bob", () => cy.keyboard.press("x"));
    await taking(cy, 1, () => cy.getByRole("button", { name: "Read the stone" }).click());
    await cy.locator("#panel").getByText("× leaves it in peace.").waitFor();
    await cy.getByText("watch their last moments").click();
    await cy.waitForURL(/\/replay\/\d+$/);
    await cy.getByRole("button", { name: "Back to your game" }).click();
    await cy.waitForURL("/play");
    await cy.getByText("open the grave").click();
    await cy.getByText("bob's ghost rises").waitFor();
});
