// The tables of scores.

import { fill, find, make, showTemplate } from "../dom.js";
import { connect, listDungeons, numberIn, showFinished } from "./site.js";

/** @typedef {import("../router.js").Visit} Visit */

const PAGE_ROWS = 50;

/**
 * @param {import("../net/session.js").Session} session @param {URLSearchParams} query
 * @param {string} what @param {object} fields
 */
export async function showPageOf(session, query, what, fields) {
    const page = numberIn(query.get("page") ?? "") || 1;
    const rows = await session.list(what, { ...fields, limit: PAGE_ROWS + 1, offset: (page - 1) * PAGE_ROWS });
    const turn = (/** @type {string} */ label, /** @type {number} */ to) =>
        make("a.button", { href: `?${new URLSearchParams({ ...Object.fromEntries(query), page: String(to) })}` }, label);
    showFinished(find("#finished"), rows.slice(0, PAGE_ROWS), "No game has ended here yet.");
    fill(find("#pager"), page > 1 && turn("← Previous", page - 1), rows.length > PAGE_ROWS && turn("Next →", page + 1));
    return rows;
}

/** @param {Visit} visit */
export function showScores({ signal, query }) {
    showTemplate("list", "Scores");
    fill(find("h1"), "Scores");
    connect(signal, {
        async open(session) {
            const names = (await listDungeons(session)).map(row => row.name);
            const chosen = query.get("table") ?? names[0];
            const tab = (/** @type {string} */ name) =>
                make("a.button", { href: `/scores?table=${encodeURIComponent(name)}`, "aria-current": name === chosen }, name);
            fill(find("#tabs"), ...[...names, "daily", "recent"].map(tab));
            if (chosen === "recent") await showPageOf(session, query, "recent", {});
            else await showPageOf(session, query, "scores", chosen === "daily" ? { daily: true } : { dungeon: chosen });
        },
    });
}
