// The tables of scores.

import { fill, find, make, refill, showTemplate } from "../dom.js";
import { connect, listDungeons, numberIn, showFinished } from "./site.js";

/** @typedef {import("../router.js").Visit} Visit @typedef {import("../net/session.js").Session} Session */

const PAGE_ROWS = 50;

/** @param {URLSearchParams} query */
const pageIn = query => numberIn(query.get("page") ?? "") || 1;

/** This page's address, with other parameters. @param {URLSearchParams} query @param {Record<string, string>} changes */
export const changed = (query, changes) => `?${new URLSearchParams({ ...Object.fromEntries(query), ...changes })}`;

/** @param {Session} session @param {URLSearchParams} query @param {string} what @param {object} fields */
export async function pageOf(session, query, what, fields) {
    const rows = await session.list(what, { ...fields, limit: PAGE_ROWS + 1, offset: (pageIn(query) - 1) * PAGE_ROWS });
    return { rows: rows.slice(0, PAGE_ROWS), hasMore: rows.length > PAGE_ROWS };
}

/** @param {URLSearchParams} query @param {boolean} hasMore */
export function showPager(query, hasMore) {
    const page = pageIn(query);
    const turn = (/** @type {string} */ label, /** @type {number} */ to) =>
        make("a.button", { href: changed(query, { page: String(to) }) }, label);
    refill(find("#pager"), hasMore, () => [page > 1 && turn("← Previous", page - 1), hasMore && turn("Next →", page + 1)]);
}

/** @param {Session} session @param {URLSearchParams} query @param {string} what @param {object} fields */
export async function showPageOf(session, query, what, fields) {
    const { rows, hasMore } = await pageOf(session, query, what, fields);
    showFinished(find("#finished"), rows, "No game has ended here yet.");
    showPager(query, hasMore);
}

/** @param {string} label @param {string} href @param {boolean} isOpen */
export const tab = (label, href, isOpen) => make("a.button", { href, "aria-current": isOpen }, label);

/** @param {string} name */
const addressOf = name => `/scores?table=${encodeURIComponent(name)}`;

/**
 * A dungeon that is no longer offered keeps its tab. Returns the open one's name, and its rows of the list "tables".
 * @param {Session} session @param {string | null} wanted
 */
export async function showScoreTabs(session, wanted) {
    const [dungeons, tables] = await Promise.all([listDungeons(session), session.list("tables", { limit: 1000 })]);
    const names = [...new Set([...dungeons.map(row => row.name), ...tables.map(row => row.dungeon)])];
    const chosen = wanted ?? names[0];
    fill(find("#tabs"), ...[...names, "recent"].map(name => tab(name, addressOf(name), name === chosen)),
        session.allows.daily && tab("daily", "/tournament/daily", false), tab("tournaments", "/tournaments", chosen === "tournaments"));
    return { chosen, tables: tables.filter(row => row.dungeon === chosen) };
}

/**
 * The dungeon's other tables: of bots, parties, one version of the rules, or an earlier plan.
 * @param {string} dungeon @param {any[]} tables @param {number} id
 */
function showOtherTables(dungeon, tables, id) {
    const others = tables.filter(row => row.retired || row.rules || row.division !== "people");
    fill(find("#tables"), others.length > 0 && tab(dungeon, addressOf(dungeon), !id),
        ...others.map(row => tab(row.name, `${addressOf(dungeon)}&id=${row.table}`, row.table === id)));
}

/** @param {Visit} visit */
export function showScores({ signal, query }) {
    showTemplate("list", "Scores");
    fill(find("h1"), "Scores");
    connect(signal, {
        async open(session) {
            const { chosen, tables } = await showScoreTabs(session, query.get("table"));
            const id = numberIn(query.get("id") ?? "");
            showOtherTables(chosen, tables, id);
            if (chosen === "recent") await showPageOf(session, query, "recent", {});
            else await showPageOf(session, query, "scores", id ? { table: id } : { dungeon: chosen });
        },
    });
}
