// What the pages share: their session, the account in the header, the word that the link is down, and lists of games.

import { fill, find, make, refill } from "../dom.js";
import { Session } from "../net/session.js";
import { reopen, showInstead } from "../router.js";
import { askToLogIn } from "./account.js";
import { showDoor } from "./door.js";

const REFRESH_MILLISECONDS = 5000;

/** @param {{message: string}} refusal */
function showRefusal({ message }) {
    document.body.dataset.page = "refusal";
    fill(find("main"), make("section.refusal", {}, make("h1", {}, "The way is shut"), make("p", {}, message),
        make("div.row", {}, make("a.button.primary", { href: "/" }, "To the front page"),
            make("button", { onclick: () => reopen() }, "Try again"))));
}

/** @param {Session} session */
function showStanding(session) {
    const { name, trouble } = session;
    fill(find("#trouble"), trouble);
    fill(find("#account"), name
        ? make("a", { href: `/player/${name}` }, name)
        : make("button.link", { onclick: () => askToLogIn(session, false, "go on", reopen) }, "Log in"));
}

/**
 * @param {AbortSignal} signal
 * @param {Partial<import("../net/session.js").Listener> & Pick<import("../net/session.js").Listener, "open">} listener
 */
export function connect(signal, listener) {
    const open = async () => (session.isShutOut ? showInstead(showDoor) : listener.open(session));
    /** @type {Session} */
    const session = new Session(signal, { onEnd: showRefusal, ...listener, open });
    session.addEventListener("change", () => showStanding(session));
    return session;
}

/** While the page is in view. A failure is left to the next time. @param {AbortSignal} signal @param {() => Promise<unknown>} show */
export function keepFresh(signal, show) {
    const timer = setInterval(() => document.hidden || show().catch(() => {}), REFRESH_MILLISECONDS);
    signal.addEventListener("abort", () => clearInterval(timer));
}

/** @param {import("../router.js").Visit} visit */
export function showMissing({ signal }) {
    showRefusal({ message: "There is no such page." });
    connect(signal, { open: async () => {} });
}

/** The best place to start comes first. @param {Session} session */
export async function listDungeons(session) {
    return (await session.list("dungeons")).sort((a, b) => Number(b.suggested) - Number(a.suggested));
}

/** A number in an address, or else 0. @param {string} text */
export const numberIn = text => (/^\d{1,15}$/.test(text) ? Number(text) : 0);

/** @param {number} seconds Unix time */
export function ago(seconds) {
    const minutes = Math.floor((Date.now() / 1000 - seconds) / 60);
    if (minutes >= 24 * 60) return new Date(1000 * seconds).toLocaleDateString();
    return minutes < 1 ? "just now" : minutes < 60 ? `${minutes} min ago` : `${Math.floor(minutes / 60)} h ago`;
}

/** A party's row in a table names all its heroes. @param {any} row */
const namesIn = row => /** @type {string[]} */ (row.rank && row.heroes ? row.heroes : [row.name])
    .flatMap((name, i) => [i > 0 && ", ", make("a.name", { href: `/player/${name}` }, name)]);

/** The end of the address of a row's game. @param {any} row */
const gameIn = row => (row.heroes ? `${row.game}?hero=${row.name}` : row.game);

/** @param {any} row */
const canReplay = row => row.recorded && !row.withheld;

/**
 * Rows of the lists "scores" and "recent".
 * @param {Element} list @param {any[]} rows @param {string} ifNone @param {(row: any) => string} [merit] what ranks them, if not the score
 */
export function showFinished(list, rows, ifNone, merit) {
    const entry = (/** @type {any} */ row) => make(`li.${row.outcome === "won" ? "won" : "lost"}`, {},
        make("span.rank", {}, row.rank ? String(row.rank) : row.outcome === "won" ? "◆" : "†"),
        make("div", {},
            ...namesIn(row), " ",
            make("a.fate", canReplay(row) ? { href: `/game/${gameIn(row)}` } : {}, `${row.cause}, level ${row.depth}`),
            make("small", {}, `${row.tournament ?? row.dungeon} · ${row.turns} turns · ${ago(row.ended)}`,
                merit && ` · ${row.score.toLocaleString()} points`,
                row.party_size && ` · party of ${row.party_size}`, row.bot && " · bot", row.old_rules && ` · rules ${row.rules}`,
                row.sealed && " · sealed", !row.ranked && " · unranked")),
        make("b.score", {}, merit?.(row) ?? row.score.toLocaleString()),
        canReplay(row) && make("a.button", { href: `/replay/${gameIn(row)}`, title: "Replay", "aria-label": `Replay game ${row.game}` },
            "►"));
    const facts = rows.map(row => [row.game, row.rank, row.sealed, canReplay(row), ago(row.ended)]);
    refill(list, facts, () => (rows.length ? rows.map(entry) : [make("li.none", {}, ifNone)]));
}

/** Rows of the list "games". @param {Element} list @param {any[]} rows @param {string} ifNone */
export function showLive(list, rows, ifNone) {
    const facts = rows.map(row => ({
        name: row.name, where: `level ${row.depth} of ${row.daily ? "the daily" : row.tournament ?? row.dungeon}`,
        shut: row.closed ? "closed" : row.withheld && "sealed",
        state: `${row.hp}/${row.max_hp} health · ${row.watchers} watching${row.party_size ? ` · party of ${row.party_size}` : ""}`,
    }));
    const entry = (/** @type {typeof facts[0]} */ row) => make("li", {},
        make("span.rank.live", {}, "●"),
        make("div", {}, make("a.name", { href: `/player/${row.name}` }, row.name), ` ${row.where}`, make("small", {}, row.state)),
        row.shut ? make("small", {}, row.shut) : make("a.button", { href: `/watch/${row.name}` }, "Watch"));
    refill(list, facts, () => (rows.length ? facts.map(entry) : [ifNone && make("li.none", {}, ifNone)]));
}
