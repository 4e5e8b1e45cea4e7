// The game's messages and the chat. Each has a list of its own, so that no line of chat can pass for the game's.

import { fill, find, make } from "../dom.js";
import { clamp } from "../map/camera.js";
import { textStyle } from "../map/palette.js";
import { messageForDevice } from "./wording.js";

const MOST_LINES = 100;
const MOST_OLDER_NEWS = 3;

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
    /** How far the messages reach over the map, in pixels. */
    #more = 0;

    /**
     * @param {import("../net/screen.js").News} news @param {import("../net/screen.js").Screen} screen
     * @param {boolean} agesOthers false for a friend's step, which leaves what the player has yet to act on
     */
    takeMessages({ isKeyframe, messages }, screen, agesOthers) {
        if (isKeyframe) {
            fill(this.#messages);
            this.#last = null;
        }
        this.#hasNews ||= messages.length > 0 || this.#more > 0;
        const shown = [...this.#messages.querySelectorAll(".new")];
        for (const line of agesOthers ? shown : shown.slice(0, -MOST_OLDER_NEWS)) line.classList.remove("new");
        for (const { text, style, step } of messages) {
            if (this.#last?.text === text) {
                // What was said several times in one step comes with a count of its own.
                const [, words, times] = /^(.*) \(x(\d+)\)$/.exec(text) ?? [text, text, "1"];
                fill(this.#last.line, `${messageForDevice(words)} ×${++this.#last.count * Number(times)}`);
            } else {
                this.#last = { text, count: 1, line: make("p", { style: textStyle(style) }, messageForDevice(text)) };
                add(this.#messages, this.#last.line);
            }
            this.#last.line.classList.toggle("new", !isKeyframe || step === screen.step);
        }
    }

    /** @param {[name: string, text: string][]} chat @param {import("../net/screen.js").Friend[]} friends */
    takeChat(chat, friends) {
        for (const [name, text] of chat) {
            const friend = friends.find(each => each.name === name);
            const speaker = make("b", { style: friend ? textStyle(friend.style) : {} }, name || "***");
            add(this.#chat, make(name ? "p" : "p.announcement", {}, speaker, " ", make("bdi", {}, text)));
        }
        this.#hasNews ||= chat.length > 0;
    }

    show() {
        if (!this.#hasNews) return;
        this.#hasNews = false;
        this.#makeRoom();
        for (const list of [this.#messages, this.#chat]) list.scrollTop = list.scrollHeight;
    }

    /** A turn's messages show in full, over the map if they must. */
    #makeRoom() {
        const list = this.#messages;
        const needed = [...list.querySelectorAll(".new")].reduce((sum, line) => sum + line.clientHeight, 0);
        this.#more = Math.round(clamp(needed - (list.clientHeight - this.#more), 0, innerHeight / 6));
        find("#stage").style.setProperty("--more", `${this.#more}px`);
    }
}
