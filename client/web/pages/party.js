// Playing with friends: one's parties, starting another, and joining one by its code.

import { fill, find, make, showTemplate } from "../dom.js";
import { go } from "../router.js";
import { connect, listDungeons } from "./site.js";
import { showPlay } from "./views.js";

/** @typedef {import("../net/session.js").Session} Session */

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
    connect(visit.signal, { open: showDungeons });
}

/** @param {import("../router.js").Visit} visit */
export function showParty(visit) {
    // A space in the address is of no account, and nor is any other character that has been escaped.
    showPlay({ ...visit, wish: { party: visit.subject.replace(/%../g, "") } });
}
