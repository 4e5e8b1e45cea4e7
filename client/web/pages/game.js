// One game's summary: how it ended, its last map, and its recording to replay or take away.

import { figure, fill, find, make, share, showTemplate, toast } from "../dom.js";
import { MapView } from "../map/view.js";
import { REQUEST } from "../net/link.js";
import { panelLines } from "../stage/panel.js";
import { connect, numberIn } from "./site.js";

/** @typedef {import("../net/session.js").Session} Session */

const LAST_STEP = 2 ** 32 - 1;

/** In a party's game, whose part is shown. @param {Session} session */
const heroOf = ({ overlay, screen }) => (overlay.hasOtherHeroes ? screen.view.name : null);

/** @param {Session} session @param {number} game @param {string} format */
async function download(session, game, format) {
    const pieces = [];
    for (let offset = 0; offset !== undefined; ) {
        const { bytes, next } = await session.ask(REQUEST.export, game, format, { offset, hero: heroOf(session) });
        pieces.push(bytes);
        offset = next;
    }
    const href = URL.createObjectURL(new Blob(pieces));
    make("a", { href, download: `yendor-${game}.${format}` }).click();
    URL.revokeObjectURL(href);
}

/** As a panel's lines, with repeats counted. @param {import("../net/screen.js").Message[]} messages @returns {[string, number][][]} */
function folded(messages) {
    let count = 0;
    return messages.flatMap(({ text, style }, i) => {
        count = messages[i - 1]?.text === text ? count + 1 : 1;
        return messages[i + 1]?.text === text ? [] : [[[count > 1 ? `${text} ×${count}` : text, style]]];
    });
}

/** @param {Session} session @param {number} game */
function showSummary(session, game) {
    const { view, end, vitals, panel, messages } = session.screen;
    const hero = heroOf(session) ? `?hero=${view.name}` : "";
    const figureIfKnown = (/** @type {string} */ label, /** @type {unknown} */ value) =>
        value !== undefined && figure(label, String(value));
    const file = (/** @type {string} */ format) =>
        make("button", { onclick: () => download(session, game, format).catch(error => toast(error.message)) }, `↓ .${format}`);
    fill(find("h1"), make("a", { href: `/player/${view.name}` }, view.name), `, ${end?.cause ?? "still in the dungeon"}`);
    fill(find("#figures"), figureIfKnown("Score", end?.score), figureIfKnown("Depth", vitals.depth),
        figureIfKnown("Hero's level", vitals.level), figureIfKnown("Seed", end?.seed));
    fill(find("#tabs"), make("a.button.primary", { href: `/replay/${game}${hero}` }, "► Replay"),
        hero && make("button", { onclick: () => session.sendKey("c", 0, {}) }, "Next hero"),
        make("button", { onclick: () => share(`/game/${game}${hero}`) }, "Share"), end && file("txt"), file("cast"), file("ttyrec"));
    fill(find("#story"), ...(end && panel ? panelLines(panel, [], () => {}) : []));
    fill(find("#last-words"), ...panelLines({ title: "", lines: folded(messages) }, [], () => {}));
}

/** @param {import("../router.js").Visit} visit */
export function showGame({ signal, subject, query }) {
    const game = numberIn(subject);
    showTemplate("game", `Game ${game}`);
    const session = connect(signal, {
        open: () => session.ask(REQUEST.replay, game, { step: LAST_STEP, hero: query.get("hero") }),
        onOverlay: () => session.screen.width && showSummary(session, game),
        onFrame(news) {
            map.update(news);
            showSummary(session, game);
        },
    });
    const map = new MapView(find("#last-map"), session.screen, signal, true);
}
