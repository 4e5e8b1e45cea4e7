// The front page: what this is, a way in, and what others are doing.

import { fill, find, make, showTemplate } from "../dom.js";
import { MapView } from "../map/view.js";
import { REQUEST } from "../net/link.js";
import { go } from "../router.js";
import { loginForm } from "./account.js";
import { showFeed } from "./feed.js";
import { connect, keepFresh, listDungeons, showLive } from "./site.js";
import { tournamentCard } from "./tournaments.js";
import { VIGNETTE } from "./vignette.js";

/** @typedef {import("../net/session.js").Session} Session */

const ROWS = 6;

/** @param {Session} session */
async function showWayIn(session) {
    const [dungeons, banner] = await Promise.all([listDungeons(session), session.list("banner")]);
    fill(find("#greeting"), banner.map(row => row.name).join("\n"));
    const card = (/** @type {string} */ name, /** @type {string} */ about, /** @type {object} */ wish) =>
        make("button.dungeon", { onclick: () => go("/play", { wish }) }, make("b", {}, name), make("small", {}, about));
    fill(find("#dungeons"), ...dungeons.map(({ name, description }) => card(name, description, { dungeon: name })),
        session.allows.daily && card("daily", "Today's dungeon is the same for everyone. You have one try.", { daily: true }));
    if (session.name)
        fill(find("#way-in"), make("p", {}, `Welcome, ${session.name}.`), make("a.button.primary.large", { href: "/play" }, "Play"));
    else if (!document.querySelector("#way-in form"))
        fill(find("#way-in"), loginForm(session, session.allows.registration, "play", () => go("/play")));
}

/** Those that have yet to close, or else the last. The daily is among the dungeons. @param {Session} session */
async function showTournaments(session) {
    const rows = (await session.list("tournaments", { limit: ROWS })).filter(row => row.name !== "daily");
    const shown = rows.filter((row, i) => i === 0 || row.state !== "over");
    fill(find("#cards"), ...shown.map(tournamentCard));
    find("#events").hidden = shown.length === 0;
}

/** Keeps to one game while it lasts, and then takes the least idle. @param {Session} session @param {any[]} games */
async function showBestGame(session, games) {
    const open = games.filter(row => !row.closed && !row.sealed).sort((a, b) => a.idle - b.idle);
    const isShown = session.overlay.notice && open.some(row => row.game === session.screen.view.game);
    find("#showcase").classList.toggle("over", !open.length);
    if (open.length && !isShown) await session.ask(REQUEST.watch, open[0].name);
}

/** @param {Session} session */
async function showLists(session) {
    const [games, feed] = await Promise.all([session.list("games"), session.list("feed", { limit: ROWS })]);
    showLive(find("#live"), games.slice(0, 2 * ROWS), "Nobody is in the dungeon just now.");
    showFeed(find("#feed"), feed);
    // A game may close or end between the list and the asking; the next refresh takes another.
    await showBestGame(session, games).catch(() => {});
}

/** @param {import("../net/screen.js").Screen} screen */
function showCaption({ view, vitals, messages, end }) {
    find("#showcase").setAttribute("href", `/watch/${view.name}`);
    fill(find("#caption"), !end && make("b.live", {}, "● Live "), `${view.name}, on level ${vitals.depth}`,
        make("small", {}, messages.at(-1)?.text));
}

/** @param {import("../router.js").Visit} visit */
export function showHome({ signal }) {
    showTemplate("home", "");
    const session = connect(signal, {
        open: () => Promise.all([showWayIn(session), showTournaments(session), showLists(session)]),
        onFrame(news) {
            map.update(news);
            showCaption(session.screen);
        },
        onEnd(refusal) {
            // Being sent away from the game on show is no reason to lose the page.
            if (refusal.code === "left") go("/");
            else fill(find("#way-in"), make("p.problem", {}, refusal.message));
        },
    });
    const map = new MapView(find("#showcase canvas"), session.screen, signal);
    map.update(session.screen.apply(VIGNETTE));
    keepFresh(signal, () => showLists(session));
}
