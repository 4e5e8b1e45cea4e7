// The server's question. One that asks for text gets a real field, whose characters are sent as keys when it is done.

import { fill, find } from "../dom.js";

export class Prompt {
    #element = find("#prompt");
    #label = find("#question");
    #form = find("#prompt form");
    #field = /** @type {HTMLInputElement} */ (find("#answer"));
    #stage;

    /** @param {import("./stage.js").Stage} stage */
    constructor(stage) {
        const field = this.#field;
        this.#stage = stage;
        this.#form.onsubmit = event => {
            event.preventDefault();
            this.#finish([...field.value.replace(/\p{Cc}/gu, " "), "enter"]);
        };
        find("#prompt .close").onclick = () => this.#finish(["escape"]);
        this.#form.onkeydown = ({ key, isComposing }) => {
            if (key === "Escape" && !isComposing) this.#finish(["escape"]);
            // What was typed before the field appeared is already with the server.
            if (key === "Backspace" && !field.value) stage.press("backspace");
        };
    }

    /** @param {import("../net/screen.js").Question} question */
    show({ prompt, wantsText, isInPanel }) {
        const text = wantsText ? prompt?.replace(/_$/, "") : prompt;
        if (this.#label.textContent !== (text ?? "")) fill(this.#label, text);
        this.#element.classList.toggle("empty", !prompt);
        this.#element.classList.toggle("in-panel", isInPanel);
        if (this.#form.hidden !== wantsText) return;
        this.#form.hidden = !wantsText;
        this.#field.value = "";
        if (wantsText) this.#field.focus();
        else this.#stage.keyboard.focus();
    }

    /** @param {string[]} keys */
    #finish(keys) {
        this.#field.value = "";
        this.#stage.keyboard.focus();
        for (const key of keys) this.#stage.press(key);
    }
}
