// A replay's controls: where it is, to drag, and whether it plays.

import { fill, find } from "../dom.js";
import { REQUEST } from "../net/link.js";

export class Timeline {
    #slider = /** @type {HTMLInputElement} */ (find("#seek"));
    /** The step that has been dragged to, until the server is there. @type {number | null} */
    #wanted = null;
    #isHeld = false;
    #stage;

    /** @param {import("./stage.js").Stage} stage */
    constructor(stage) {
        const { signal } = stage;
        this.#stage = stage;
        this.#slider.oninput = () => this.#seek(this.#slider.valueAsNumber);
        this.#slider.onchange = () => {
            const query = new URLSearchParams(location.search);
            query.set("step", this.#slider.value);
            history.replaceState(history.state, "", `?${query}`);
        };
        this.#slider.onpointerdown = () => (this.#isHeld = true);
        for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => (this.#isHeld = false), { signal });
    }

    show() {
        const { session, screen } = this.#stage;
        const { replay } = session.overlay;
        if (!replay) return;
        const isStill = !replay.playing || screen.step >= replay.last;
        this.#slider.max = String(replay.last);
        if (!this.#isHeld && this.#wanted === null) this.#slider.valueAsNumber = screen.step;
        fill(find("#position"), `${screen.step}/${replay.last}`);
        fill(find("#speed"), `${replay.speed < 0 ? "1/" : ""}${2 ** Math.abs(replay.speed)}×`);
        find("#pause").ariaLabel = isStill ? "Play" : "Pause";
    }

    /** One seek at a time, and always to the newest step. @param {number} step */
    async #seek(step) {
        const { session } = this.#stage;
        const isBusy = this.#wanted !== null;
        this.#wanted = step;
        if (isBusy) return;
        for (let asked = -1; asked !== this.#wanted; ) {
            asked = this.#wanted;
            await session.ask(REQUEST.seek, asked).catch(() => {});
        }
        this.#wanted = null;
    }
}
