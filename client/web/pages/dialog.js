// The page's own questions, as against the game's.

import { find, make, share } from "../dom.js";

export const ANSWERED = "answered";

/**
 * It goes with the page that opened it.
 * @param {string} title @param {import("../dom.js").Child[]} content
 * @param {() => void} [onDismiss] for × or Escape, as against `close(ANSWERED)`
 */
export function openDialog(title, content, onDismiss) {
    const onclose = () => {
        dialog.remove();
        if (dialog.returnValue !== ANSWERED) onDismiss?.();
    };
    const dialog = /** @type {HTMLDialogElement} */ (make("dialog", { "aria-label": title, onclose },
        make("h2", {}, title), ...content,
        make("button.close", { "aria-label": "Close", onclick: () => dialog.close() }, "×")));
    find("main").append(dialog);
    dialog.showModal();
    return dialog;
}

/** @param {string} title @param {string} text @param {Record<string, () => void>} answers the safest first, which closing it gives too */
export function offer(title, text, answers) {
    const buttons = Object.entries(answers).map(([label, act], i) => make(i ? "button" : "button.primary", {
        onclick() {
            dialog.close(ANSWERED);
            act();
        },
    }, label));
    const dialog = openDialog(title, [make("p", {}, text), make("div.row", {}, ...buttons)], Object.values(answers)[0]);
}

/** @param {string} code */
export function offerPartyLink(code) {
    const path = `/party/${code}`;
    const copy = make("button.primary", { onclick: () => share(path).then(() => dialog.close()) }, "Copy the link");
    const dialog = openDialog("Bring your friends", [
        make("p", {}, "Up to three can join you, by this link, or by the code in a terminal's lobby. Anyone who has either can."),
        make("p.code", {}, code),
        make("div.row", {}, copy, make("button", { onclick: () => dialog.close() }, "Play")),
    ]);
}
