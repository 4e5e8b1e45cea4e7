// Turns the keyboard into the protocol's keys. An unseen field has the focus, so that dead keys and IMEs can compose in it.

import { find, toast } from "../dom.js";
import { scrollPanel } from "./panel.js";

const [SHIFT, CTRL] = [1, 2];

/** @type {Record<string, string>} */
const NAMED = {
    ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right", Home: "home", End: "end", PageUp: "pageup",
    PageDown: "pagedown", Clear: "center", Enter: "enter", Escape: "escape", Backspace: "backspace", Delete: "delete", Tab: "tab",
};

/** @type {Record<string, string>} */
const US_SIGNS = { Comma: ",<", Period: ".>", Semicolon: ";:", Quote: "'\"", BracketLeft: "[{", BracketRight: "]}" };

/** With Ctrl, the game has a use for these. The rest stay the browser's. */
const CONTROL_LETTERS = "deghnptw";

/** An IME may give a few keys at once, as "10s". More is a phone's clipboard or its guess at a word. */
const MOST_COMPOSED = 4;

/** On a layout of another script, a key stands for what it would type on a US one. @param {KeyboardEvent} event */
function characterOf({ key, code, shiftKey }) {
    if (!/^\p{L}$/u.test(key) || /\p{Script=Latin}/u.test(key)) return key;
    const letter = /^Key(.)$/.exec(code)?.[1];
    if (letter) return shiftKey ? letter : letter.toLowerCase();
    return US_SIGNS[code]?.[Number(shiftKey)] ?? key;
}

/**
 * Null for a key that is the browser's, or is not yet a character.
 * @param {KeyboardEvent} event @returns {[key: string, mods: number] | null}
 */
function chordOf(event) {
    const { key, shiftKey, ctrlKey, altKey, metaKey } = event;
    if (metaKey || event.isComposing) return null;
    if (Object.hasOwn(NAMED, key)) {
        const isBrowsers = altKey || (key === "Tab" && (shiftKey || ctrlKey));
        return isBrowsers ? null : [NAMED[key], (shiftKey ? SHIFT : 0) + (ctrlKey ? CTRL : 0)];
    }
    // What AltGr or Option types arrives as text instead.
    if ([...key].length !== 1 || altKey) return null;
    const character = characterOf(event);
    if (ctrlKey) return CONTROL_LETTERS.includes(character) ? [character, CTRL] : null;
    return [character, 0];
}

export class Keyboard {
    #field = /** @type {HTMLInputElement} */ (find("#keys"));
    #stage;

    /** @param {import("./stage.js").Stage} stage */
    constructor(stage) {
        const field = this.#field;
        this.#stage = stage;
        addEventListener("keydown", event => this.#takeKey(event), { signal: stage.signal });
        // What is pasted, dropped or undone was not typed.
        field.addEventListener("beforeinput", event => /^insertText$|Composition/.test(event.inputType) || event.preventDefault());
        field.addEventListener("input", event => /** @type {InputEvent} */ (event).isComposing || this.#takeText());
        field.addEventListener("compositionend", () => this.#takeText());
        // A click leaves the focus where it was, or the next Tab would not be the game's.
        stage.root.addEventListener("mousedown", event => {
            if (/** @type {Element} */ (event.target).closest("input, #log")) return;
            event.preventDefault();
            if (!stage.prompt.isOpen) this.focus();
        });
        this.focus();
    }

    /** On a touch screen the field is left alone, which puts its keyboard away. */
    focus() {
        if (matchMedia("(hover: hover)").matches) this.#field.focus({ preventScroll: true });
        else /** @type {HTMLElement} */ (document.activeElement).blur();
    }

    /** Brings up a touch screen's keyboard. */
    raise() {
        this.#stage.root.classList.remove("drawer-open");
        this.#field.focus({ preventScroll: true });
    }

    /** @param {KeyboardEvent} event */
    #takeKey(event) {
        const target = /** @type {Element} */ (event.target);
        if (target.closest("dialog, #prompt")) return;
        const isOnControl = target !== this.#field && target.matches("a, button, input");
        if (isOnControl && ["Tab", "Enter", " ", "Shift"].includes(event.key)) return;
        if (isOnControl && target.matches("input") && event.key !== "Escape" && event.key in NAMED) return;
        const chord = chordOf(event);
        if (chord && this.#stage.prompt.claimsKeys()) return;
        if (chord || !(event.ctrlKey || event.metaKey)) this.#field.focus({ preventScroll: true });
        if (!chord) return;
        event.preventDefault();
        if (!scrollPanel(chord[0])) this.#stage.press(...chord);
    }

    /** An IME may give the wide forms of letters. */
    #takeText() {
        const keys = [...this.#field.value.normalize("NFKC").replace(/\p{Cc}/gu, "")];
        this.#field.value = "";
        if (keys.length > MOST_COMPOSED) toast("The game takes keys one at a time.");
        else for (const key of keys) this.#stage.press(key);
    }
}
