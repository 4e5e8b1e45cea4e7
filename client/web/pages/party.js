// Playing with friends: one's parties, starting another, and joining one by its code.

import { fill, find, make, showTemplate, toast } from "../dom.js";
import { REQUEST } from "../net/link.js";
import { go } from "../router.js";
import { offer } from "./dialog.js";
import { connect, listDungeons } from "./site.js";
import { showPlay } from "./views.js";

/** @typedef {import("../net/session.js").Session} Session */

/** @param {Session} session @param {{give_up?: number}} [fields] */
async function showSeats(session, fields = {}) {
    const { rows } = await session.ask(REQUEST.parties, fields);
    const giveUp = (/** @type {any} */ { game, heroes }) =>
        offer("Give up this seat?", `Your hero leaves the party of ${heroes.join(", ")} for good. The others go on.`,
            { "Keep it": () => {}, "Give it up": () => showSeats(session, { give_up: game }).catch(error => toast(error.message)) });
    const entry = (/** @type {any} */ row) => make("li", {},
        make(row.playing ? "span.rank.live" : "span.rank", {}, row.playing ? "●" : "○"),
        make("div", {}, make("span.name", {}, row.heroes.join(", ")),
            make("small", {}, `level ${row.depth} of ${row.dungeon}`, row.playing && " · playing now")),
        make("button", { onclick: () => giveUp(row) }, "Give up"),
        make("button.primary", { onclick: () => go("/party", { wish: { game: row.game } }) }, "Go on"));
    fill(find("#seats ul"), ...rows.map(entry));
    find("#seats").hidden = !rows.length;
}

/** @param {Session} session */
async function showDungeons(session) {
    fill(find("#dungeons"), ...(await listDungeons(session)).map(({ name, description }) =>
        make("button.dungeon", { onclick: () => go("/party", { wish: { new_party: true, dungeon: name } }) },
            make("b", {}, name), make("small", {}, description))));
}

/** @param {import("../router.js").Visit} visit */
export function showParties(visit) {
    if (visit.wish) return showPlay(visit);
    showTemplate("party", "Play with friends");
    find("#join").onsubmit = event => {
        event.preventDefault();
        const typed = /** @type {HTMLInputElement} */ (find("#code")).value.replace(/.*\/party\/|[?#].*/gs, "");
        go(`/party/${typed.replace(/[^A-Za-z0-9-]/g, "")}`);
    };
    connect(visit.signal, { open: session => Promise.all([showDungeons(session), session.name && showSeats(session)]) });
}

/** @param {import("../router.js").Visit} visit */
export function showParty(visit) {
    // A space in the address is of no account, and nor is any other character that has been escaped.
    showPlay({ ...visit, wish: { party: visit.subject.replace(/%../g, "") } });
}
