// The card and the route for the cell under the pointer. The server tells both, and it costs no turn.

import { fill, find, make } from "../dom.js";
import { clamp } from "../map/camera.js";
import { REQUEST } from "../net/link.js";
import { panelLines } from "./panel.js";

/** @typedef {import("../net/screen.js").Point} Point */

const MARGIN = 12;
/** Between questions, so that a sweep of the mouse does not use up the requests that keys need. */
const REST_MILLISECONDS = 30;
/** These need no words. */
const PLAIN_GROUND = ["floor", "hallway", "wall", "door"];

export class Hover {
    #card = find("#card");
    #isAsking = false;
    #stage;

    /** @param {import("./stage.js").Stage} stage */
    constructor(stage) {
        this.#stage = stage;
    }

    /** @param {Point | null} cell */
    showAt(cell) {
        const { map } = this.#stage;
        if (cell?.x === map.pointed?.x && cell?.y === map.pointed?.y) return;
        this.#card.hidden = true;
        map.point(cell, cell ? map.route : []);
        this.#ask();
    }

    hide() {
        this.showAt(null);
    }

    /** One question at a time, and always about the newest cell. */
    async #ask() {
        const { map, session, signal } = this.#stage;
        const cell = map.pointed;
        if (!cell || this.#isAsking || signal.aborted) return;
        this.#isAsking = true;
        const answer = await session.ask(REQUEST.describe, cell.x, cell.y).catch(() => this.#fromFacts(cell));
        if (map.pointed === cell) this.#show(cell, answer);
        setTimeout(() => {
            this.#isAsking = false;
            if (map.pointed !== cell) this.#ask();
        }, REST_MILLISECONDS);
    }

    /** Where the server will not tell, as in a replay, the Screen still has names. @param {Point} cell */
    #fromFacts({ x, y }) {
        const { monsters, places } = this.#stage.screen;
        return { text: [...monsters, ...places].find(mark => mark.x === x && mark.y === y)?.name };
    }

    /** @param {Point} cell @param {{text?: string, card?: import("../net/screen.js").Panel, route?: number[]}} answer */
    #show(cell, { text, card, route = [] }) {
        const { map, question, isPlaying } = this.#stage;
        const way = Array.from({ length: route.length / 2 }, (_, i) => ({ x: route[2 * i], y: route[2 * i + 1] }));
        map.point(cell, isPlaying && !question.isOpen ? way : []);
        const isPlain = PLAIN_GROUND.includes(map.ground.at(cell.x, cell.y)?.kind ?? "floor") &&
            !map.ground.figures.some(({ x, y }) => x === cell.x && y === cell.y);
        if (isPlain || !(text || card) || question.isInPanel) return;
        fill(this.#card, make("h2", {}, text || card?.title), card && make("div.lines", {}, ...panelLines(card, [], () => {})));
        this.#card.hidden = false;
        this.#place(map.boxOf(cell), cell.x < map.hero.x);
    }

    /**
     * Beside the cell and away from the hero where there is room, and otherwise clear of the finger that is on it.
     * @param {DOMRect} box @param {boolean} prefersLeft
     */
    #place(box, prefersLeft) {
        const { offsetWidth: width, offsetHeight: height } = this.#card;
        const { right } = find("#map").getBoundingClientRect();
        const x = prefersLeft ? box.left - MARGIN - width : box.right + MARGIN;
        const beside = x > 0 && x + width < right ? x : null;
        const clear = box.top - 2 * MARGIN > height ? box.top - 2 * MARGIN - height : box.bottom + 2 * MARGIN;
        this.#card.style.left = `${clamp(beside ?? box.left - width / 2, 4, Math.max(4, right - width - 4))}px`;
        this.#card.style.top = `${clamp(beside ? box.top : clear, 4, innerHeight - height - 4)}px`;
    }
}
