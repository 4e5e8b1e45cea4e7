// The page's own questions, as against the game's.

import { find, make } from "../dom.js";

/** It goes with the page that opened it. @param {string} title @param {import("../dom.js").Child[]} content */
export function openDialog(title, ...content) {
    const dialog = /** @type {HTMLDialogElement} */ (make("dialog", { "aria-label": title, onclose: () => dialog.remove() },
        make("h2", {}, title), ...content,
        make("button.close", { "aria-label": "Close", onclick: () => dialog.close() }, "×")));
    find("main").append(dialog);
    dialog.showModal();
    return dialog;
}

/** @param {string} title @param {string} text @param {Record<string, () => void>} answers the safest first */
export function offer(title, text, answers) {
    const buttons = Object.entries(answers).map(([label, act], i) => make(i ? "button" : "button.primary", {
        onclick() {
            dialog.close();
            act();
        },
    }, label));
    const dialog = openDialog(title, make("p", {}, text), make("div.row", {}, ...buttons));
}
