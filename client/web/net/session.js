// A page's standing with the server: connected, logged in if it can be, and back again by itself when the link drops.

import { Link, MESSAGE, REQUEST, Refusal } from "./link.js";
import { invitation, recall, remember } from "./remembered.js";
import { Overlay, Screen } from "./screen.js";

/**
 * @typedef {object} Listener
 * @property {(session: Session) => Promise<unknown>} open asks for the page's view, on each new link
 * @property {(refusal: Refusal) => void} onEnd the server has refused that view, or said goodbye
 * @property {(news: import("./screen.js").News) => void} [onFrame]
 * @property {(news: ReturnType<Overlay["apply"]>) => void} [onOverlay]
 * @property {(text: string) => void} [onKeyRefused]
 */

const [FIRST_PAUSE, LONGEST_PAUSE] = [200, 5000];
const PING_INTERVAL = 20_000;
const PING_PATIENCE = 8000;
const ALL_ALLOWED = { guests: true, registration: true, chat: true, daily: true };
const PASSING_TROUBLES = ["offline", "limit", "unavailable", "shutdown", "login"];

export class Session extends EventTarget {
    screen = new Screen();
    overlay = new Overlay();
    /** Who is logged in; empty for a guest. */
    name = "";
    isModerator = false;
    hasPasswords = true;
    /** What the host has not turned off. */
    allows = ALL_ALLOWED;
    /** Why the link is down; empty while it is up. A change to this or to `name` is a "change" event. */
    trouble = "";
    /** Whether the page's view is open, and so takes keys. */
    isReady = false;
    /** @type {Link | null} */ #link = null;
    /** @type {Refusal | null} */ #bye = null;
    #hurry = () => {};
    #listener;

    /** @param {AbortSignal} signal ends it @param {Listener} listener */
    constructor(signal, listener) {
        super();
        this.#listener = listener;
        const timer = setInterval(() => this.#probe(), PING_INTERVAL);
        addEventListener("online", () => this.#probe(), { signal });
        document.addEventListener("visibilitychange", () => document.hidden || this.#probe(), { signal });
        signal.addEventListener("abort", () => {
            clearInterval(timer);
            this.#link?.close();
        });
        this.#run(signal);
    }

    /** What the line of chat is called here, if it is of any use: without chat, a moderator still types commands in it. */
    get chatLabel() {
        return this.allows.chat ? "Chat" : this.isModerator ? "Command" : "";
    }

    get isShutOut() {
        return !this.allows.guests && !this.name;
    }

    /** @param {unknown[]} request */
    ask(...request) {
        return /** @type {Link} */ (this.#link).ask(...request);
    }

    /** @param {string} what @param {object} [fields] @returns {Promise<any[]>} */
    async list(what, fields = {}) {
        return (await this.ask(REQUEST.list, what, fields)).rows;
    }

    /** @param {string} key @param {number} mods @param {object} fields */
    sendKey(key, mods, fields) {
        this.#link?.send(REQUEST.key, key, mods, fields);
    }

    /** @param {string} name @param {{password?: string, token?: string, register?: boolean, invitation?: string}} secrets */
    async logIn(name, secrets) {
        const account = await this.ask(REQUEST.login, name, secrets);
        remember("login", { name: account.name, token: account.token });
        this.name = account.name;
        this.isModerator = Boolean(account.moderator);
        this.dispatchEvent(new Event("change"));
    }

    /** @param {string} password @param {string} newPassword */
    async changePassword(password, newPassword) {
        const { token } = await this.ask(REQUEST.account, { password, new_password: newPassword });
        remember("login", { name: this.name, token });
    }

    /** @param {AbortSignal} signal */
    async #run(signal) {
        for (let pause = FIRST_PAUSE; !signal.aborted; pause = Math.min(2 * pause, LONGEST_PAUSE)) {
            const start = Date.now();
            const refusal = await this.#visit();
            if (signal.aborted) return;
            if (!PASSING_TROUBLES.includes(refusal.code)) {
                this.#setTrouble("");
                this.#listener.onEnd(refusal);
                return;
            }
            this.#setTrouble(`${refusal.message} ${refusal.code === "unavailable" ? "Waiting" : "Reconnecting"}…`);
            if (Date.now() - start > LONGEST_PAUSE) pause = FIRST_PAUSE;
            // Scattered, so that a restarted server's visitors do not all come back at once.
            await new Promise(resolve => setTimeout((this.#hurry = () => resolve(null)), pause * (0.5 + Math.random() / 2)));
        }
    }

    /** Lasts as long as one link, and tells why that ended. */
    async #visit() {
        const link = (this.#link = new Link(invitation()?.key, message => this.#take(message)));
        this.overlay = new Overlay();
        this.#bye = null;
        try {
            await this.#greet();
            await this.#listener.open(this);
            this.isReady = true;
            this.#setTrouble("");
            await link.closed;
            return this.#bye ?? new Refusal("offline", "The link has dropped.");
        } catch (error) {
            if (error instanceof Refusal) return this.#bye ?? error;
            throw error;
        } finally {
            this.isReady = false;
            link.close();
        }
    }

    async #greet() {
        const { auth, ...more } = await this.ask(REQUEST.hello, 1, { client: "yendor web" });
        this.hasPasswords = auth !== "none";
        this.allows = { ...ALL_ALLOWED, ...more };
        this.name = "";
        this.isModerator = false;
        const login = invitation() ?? recall("login");
        try {
            if (login) await this.logIn(login.name, { token: login.token });
        } catch (error) {
            if (!(error instanceof Refusal) || PASSING_TROUBLES.includes(error.code)) throw error;
            remember("login", null);
        }
    }

    /** @param {any[]} message */
    #take(message) {
        const listener = this.#listener;
        if (message[0] === MESSAGE.frame) {
            const news = this.screen.apply(message);
            listener.onFrame?.(news);
        } else if (message[0] === MESSAGE.overlay) {
            const news = this.overlay.apply(message);
            listener.onOverlay?.(news);
        } else if (message[0] === MESSAGE.error) {
            listener.onKeyRefused?.(message[3]);
        } else if (message[0] === MESSAGE.bye) {
            this.#bye = new Refusal(message[1], message[2]);
            this.#link?.close();
        }
    }

    /** A link that died while a phone slept looks open until something is sent on it. */
    #probe() {
        this.#hurry();
        const link = this.#link;
        const timer = setTimeout(() => link?.close(), PING_PATIENCE);
        const relax = () => clearTimeout(timer);
        link?.ask(REQUEST.ping).then(relax, relax);
    }

    /** @param {string} trouble */
    #setTrouble(trouble) {
        this.trouble = trouble;
        this.dispatchEvent(new Event("change"));
    }
}
