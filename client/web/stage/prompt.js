// The server's question. One that asks for text gets a real field, whose characters are sent as keys when it is done.

import { fill, find, toast } from "../dom.js";
import { promptForDevice } from "./wording.js";

export class Prompt {
    #element = find("#prompt");
    #label = find("#question");
    #form = find("#prompt form");
    #field = /** @type {HTMLInputElement} */ (find("#answer"));
    #stage;
    #isChat = false;
    /** A line of chat outlasts the server's question, as over a reconnect, or the rest of it would be typed as commands. */
    #isHeld = false;
    /** It is done, and goes when the server asks again. */
    #isDue = false;

    /** @param {import("./stage.js").Stage} stage */
    constructor(stage) {
        const field = this.#field;
        this.#stage = stage;
        this.#form.onsubmit = event => {
            event.preventDefault();
            this.#send();
        };
        field.oninput = () => {
            this.#isHeld = this.#isChat;
            if (field.value.length >= field.maxLength) toast(`A line ends at ${field.maxLength} characters.`);
        };
        stage.session.addEventListener("change", () => {
            this.#isHeld ||= this.isOpen && this.#isChat && !stage.session.isReady;
            this.#isDue = false;
        });
        find("#prompt .close").onclick = () => this.#finish(["escape"]);
        this.#form.onkeydown = ({ key, isComposing }) => {
            if (key === "Escape" && !isComposing) this.#finish(["escape"]);
            // What was typed before the field appeared is already with the server.
            if (key === "Backspace" && !field.value && stage.question.wantsText) stage.press("backspace");
        };
    }

    get isOpen() {
        return !this.#form.hidden;
    }

    /** Takes the focus back for a line that is held. Returns whether there is one. */
    claimsKeys() {
        if (this.#isHeld) this.#field.focus();
        return this.#isHeld;
    }

    /** The player has turned to something else. */
    release() {
        this.#isHeld = this.#isDue = false;
    }

    /** @param {import("../net/screen.js").Question} question */
    show({ prompt, wantsText, isInPanel }) {
        if (this.#isHeld && !wantsText) return;
        if (this.#isDue) this.#send();
        this.#isChat = wantsText && Boolean(this.#stage.session.overlay.prompt);
        const text = wantsText ? prompt?.replace(/_$/, "") : prompt && promptForDevice(prompt);
        if (this.#label.textContent !== (text ?? "")) fill(this.#label, text);
        this.#element.classList.toggle("empty", !prompt);
        this.#element.classList.toggle("in-panel", isInPanel);
        if (this.#form.hidden !== wantsText) return;
        this.#form.hidden = !wantsText;
        this.#field.value = "";
        if (wantsText) this.#field.focus();
        else this.#stage.keyboard.focus();
    }

    #send() {
        const stage = this.#stage;
        if (!stage.session.isReady) {
            toast("Not sent. Try again when the link is back.");
        } else if (stage.question.wantsText) {
            this.#finish([...this.#field.value.replace(/\p{Cc}/gu, " "), "enter"]);
        } else if (this.#isHeld && !this.#isDue) {
            stage.press('"');
            this.#isHeld = this.#isDue = true;
        }
    }

    /** @param {string[]} keys */
    #finish(keys) {
        const stage = this.#stage;
        this.release();
        this.#field.value = "";
        stage.keyboard.focus();
        if (stage.question.wantsText) for (const key of keys) stage.press(key);
        else this.show(stage.question);
    }
}
