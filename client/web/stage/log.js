// The game's messages and the chat. Each has a list of its own, so that no line of chat can pass for the game's.

import { fill, find, make } from "../dom.js";
import { textStyle } from "../map/palette.js";

const MOST_LINES = 100;

/** @param {HTMLElement} list @param {HTMLElement} line */
function add(list, line) {
    list.append(line);
    if (list.childElementCount > MOST_LINES) list.firstElementChild?.remove();
}

export class Log {
    #messages = find("#log");
    #chat = find("#chat");
    /** @type {{text: string, count: number, line: HTMLElement} | null} */
    #last = null;
    #hasNews = false;

    /** @param {import("../net/screen.js").News} news @param {import("../net/screen.js").Screen} screen */
    takeMessages({ isKeyframe, messages }, screen) {
        if (isKeyframe) {
            fill(this.#messages);
            this.#last = null;
        }
        for (const line of this.#messages.querySelectorAll(".new")) line.classList.remove("new");
        for (const { text, style, step } of messages) {
            if (this.#last?.text === text) {
                fill(this.#last.line, `${text} ×${++this.#last.count}`);
            } else {
                this.#last = { text, count: 1, line: make("p", { style: textStyle(style) }, text) };
                add(this.#messages, this.#last.line);
            }
            this.#last.line.classList.toggle("new", !isKeyframe || step === screen.step);
            this.#hasNews = true;
        }
    }

    /** @param {[name: string, text: string][]} chat */
    takeChat(chat) {
        for (const [name, text] of chat)
            add(this.#chat, make(name ? "p" : "p.announcement", {}, make("b", {}, name || "***"), " ", make("bdi", {}, text)));
        this.#hasNews ||= chat.length > 0;
    }

    show() {
        if (this.#hasNews) for (const list of [this.#messages, this.#chat]) list.scrollTop = list.scrollHeight;
        this.#hasNews = false;
    }
}
