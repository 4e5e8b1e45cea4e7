// One WebSocket to the server: requests go out, and each is matched with its answer.

import { Decoder, encode } from "./msgpack.js";

export const REQUEST = {
    hello: 1, login: 2, play: 3, watch: 4, key: 5, list: 7, ping: 8, replay: 9, account: 10, export: 11, describe: 13, seek: 14,
    parties: 16,
};
export const MESSAGE = { ok: 32, error: 33, frame: 34, bye: 35, overlay: 36 };

/** The server's error, or with the code "offline", the want of any answer. */
export class Refusal extends Error {
    /** @param {string} code @param {string} text */
    constructor(code, text) {
        super(text);
        this.code = code;
    }
}

const offline = () => new Refusal("offline", "The server cannot be reached.");

export class Link {
    #socket;
    /** @type {{resolve: (fields: any) => void, reject: (refusal: Refusal) => void}[]} */ #waiting = [];
    /** @type {Uint8Array<ArrayBuffer>[]} */ #unsent = [];
    #isClosed = false;
    #onClose = () => {};
    /** @type {Promise<void>} */
    closed = new Promise(resolve => (this.#onClose = resolve));

    /** @param {string | undefined} secret a private server's @param {(message: any[]) => void} onUnasked takes all but answers */
    constructor(secret, onUnasked) {
        const query = secret ? `?key=${encodeURIComponent(secret)}` : "";
        this.#socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws${query}`);
        const decoder = new Decoder();
        this.#socket.binaryType = "arraybuffer";
        this.#socket.onopen = () => this.#unsent.splice(0).forEach(bytes => this.#socket.send(bytes));
        this.#socket.onclose = () => this.close();
        this.#socket.onmessage = ({ data }) => {
            try {
                for (const message of decoder.read(new Uint8Array(data)))
                    if (!this.#isClosed && !this.#settle(message)) onUnasked(message);
            } catch (error) {
                this.close();
                throw error;
            }
        };
    }

    /** @param {unknown[]} request */
    send(...request) {
        if (this.#socket.readyState === WebSocket.CONNECTING) this.#unsent.push(encode(request));
        else if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(encode(request));
    }

    /** The fields of the ok, or else a Refusal. @param {unknown[]} request @returns {Promise<any>} */
    ask(...request) {
        if (this.#isClosed) return Promise.reject(offline());
        this.send(...request);
        return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
    }

    close() {
        this.#isClosed = true;
        this.#socket.close();
        for (const { reject } of this.#waiting.splice(0)) reject(offline());
        this.#onClose();
    }

    /** @param {any[]} message */
    #settle([type, request, ...rest]) {
        if (type === MESSAGE.ok) this.#waiting.shift()?.resolve(rest[0] ?? {});
        else if (type === MESSAGE.error && request !== REQUEST.key) this.#waiting.shift()?.reject(new Refusal(rest[0], rest[1]));
        else return false;
        return true;
    }
}
