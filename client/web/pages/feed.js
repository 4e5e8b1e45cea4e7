// The feed of milestones, deaths and wins, on the front page.

import { make, refill } from "../dom.js";
import { ago } from "./site.js";

/** A game that is being played is watched. Otherwise an ending leads to its summary, and a milestone to its moment. @param {any} row */
function wayTo({ name, game, step, outcome, live, recorded, party_size: size }) {
    if (live) return { href: `/watch/${name}`, label: "Watch" };
    if (!recorded) return null;
    if (outcome) return { href: `/game/${game}${size ? `?hero=${name}` : ""}`, label: "See" };
    return { href: `/replay/${game}?step=${step}${size ? `&hero=${name}` : ""}`, label: "Replay" };
}

/** Rows of the list "feed". @param {Element} list @param {any[]} rows */
export function showFeed(list, rows) {
    const entry = (/** @type {any} */ row) => {
        const way = wayTo(row);
        return make(row.outcome === "died" ? "li.lost" : row.outcome ? "li.won" : "li.milestone", {},
            make("span.rank", {}, row.outcome === "died" ? "†" : row.outcome ? "◆" : "▲"),
            make("div", {}, make("a.name", { href: `/player/${row.name}` }, row.name), " ",
                make("a.fate", way ? { href: way.href } : {}, row.text, row.outcome === "died" && `, level ${row.depth}`),
                make("small", {}, `${row.dungeon} · ${ago(row.time)}`, row.party_size && ` · party of ${row.party_size}`)),
            way && make("a.button", { href: way.href }, way.label));
    };
    const facts = rows.map(row => [row, ago(row.time)]);
    refill(list, facts, () => (rows.length ? rows.map(entry) : [make("li.none", {}, "Nothing has happened yet.")]));
}
