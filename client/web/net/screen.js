// What the server has drawn: a Screen that frames change, and the overlay that lies over it.

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {glyph: string, style: number}} Mark
 * @typedef {Mark & {name: string, mood: string, health: number, threat: number}} Monster
 * @typedef {Mark & {name: string, category: string}} Place
 * @typedef {{letter: string, glyph: string, style: number, name: string, use?: string, cursed?: boolean}} Item
 * @typedef {{seat: number, glyph: string, style: number, name: string, hp: number, max_hp: number, state: string}} Friend
 * @typedef {{key: string, mods: number, label: string, line: number}} Choice
 * @typedef {{text: string, style: number, step: number}} Message
 * @typedef {{title: string, lines: [text: string, style: number][][], at_end?: boolean}} Panel
 */

const MOST_MESSAGES = 20;
const MOST_SIDE = 1024;
const STYLE_BITS = 2047;
const KINDS = ["play", "watch", "replay", "lobby", "plan"];
const CONTROLS = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

/** A copy whose text has no control characters. @param {any} value @returns {any} */
function plain(value) {
    if (typeof value === "string") return value.replace(CONTROLS, "\ufffd");
    if (Array.isArray(value)) return value.map(plain);
    if (value?.constructor !== Object) return value;
    return Object.fromEntries(Object.entries(value).map(([name, field]) => [name, plain(field)]));
}

/** Rows whose fields go by position, with those fields named. @param {any[][]} rows @param {string[]} names @returns {any[]} */
function named(rows, ...names) {
    if (rows.some(row => row.length < names.length)) throw new TypeError("A frame has a short row.");
    return rows.map(row => Object.fromEntries(names.map((name, i) => [name, row[i]])));
}

/** @param {any[]} flat @returns {Mark[]} */
function marks(flat) {
    return Array.from({ length: flat.length / 4 }, (_, i) => {
        const [x, y, style, glyph] = flat.slice(4 * i, 4 * i + 4);
        return { x, y, style: style & STYLE_BITS, glyph };
    });
}

/** @param {any[][]} rows @returns {Choice[]} */
const choices = rows => named(rows, "key", "mods", "label", "line");

export class Screen {
    width = 0;
    height = 0;
    step = 0;
    focus = { x: 0, y: 0 };
    /** @type {{kind: string, game?: number, name?: string}} */ view = { kind: "" };
    /** @type {string[]} */ glyphs = [];
    /** @type {number[]} */ styles = [];
    /** @type {[label: string, value: string, style: number][]} */ status = [];
    /** @type {Message[]} */ messages = [];
    /** @type {string | null} */ prompt = null;
    /** @type {Panel | null} */ panel = null;
    /** @type {{outcome: string, cause: string, score: number, seed?: number | bigint} | null} */ end = null;
    /** @type {Record<string, any>} */ vitals = {};
    /** @type {Monster[]} */ monsters = [];
    /** @type {Place[]} */ places = [];
    /** @type {Item[]} */ pack = [];
    /** @type {Choice[]} */ choices = [];
    /** @type {Friend[]} */ friends = [];

    /** Applies a frame, and tells what was news in it. Throws if it breaks the protocol. @param {any[]} frame */
    apply(frame) {
        const [, step, x, y, cells, last] = plain(frame);
        const parts = last ?? {};
        if (parts.size) this.#blank(parts.size, parts.view);
        this.step = step;
        this.#indexOf(x, y);
        this.focus = { x, y };
        for (const run of marks(cells)) this.#write(run);

        const rows = (parts.messages ?? []).map((/** @type {any[]} */ row) => [row[0], row[1], row[2] ?? step]);
        /** @type {Message[]} */
        const messages = named(rows, "text", "style", "step");
        this.messages = [...this.messages, ...messages].slice(-MOST_MESSAGES);
        this.status = parts.status ?? this.status;
        this.end = parts.end ?? this.end;
        if ("prompt" in parts) this.prompt = parts.prompt;
        if ("panel" in parts) this.panel = parts.panel;
        this.#takeFacts(parts);
        return { isKeyframe: Boolean(parts.size), messages, trail: marks(parts.trail ?? []) };
    }

    /** @param {number} x @param {number} y */
    contains(x, y) {
        return x >= 0 && y >= 0 && x < this.width && y < this.height;
    }

    /** @param {number[]} size @param {any} view */
    #blank([width, height], view) {
        if (![width, height].every(side => side >= 1 && side <= MOST_SIDE)) throw new RangeError("A map has no such size.");
        Object.assign(this, new Screen(), { width, height });
        this.view = { ...view, kind: KINDS.includes(view?.kind) ? view.kind : "" };
        this.glyphs = Array(width * height).fill(" ");
        this.styles = Array(width * height).fill(0);
    }

    /** @param {number} x @param {number} y */
    #indexOf(x, y) {
        if (!this.contains(x, y)) throw new RangeError("A frame reaches outside the map.");
        return y * this.width + x;
    }

    /** @param {Mark} run */
    #write({ x, y, style, glyph: text }) {
        for (const glyph of text) {
            const index = this.#indexOf(x++, y);
            this.glyphs[index] = glyph;
            this.styles[index] = style;
        }
    }

    /** @param {any} parts */
    #takeFacts({ vitals, nearby, pack, friends, choices: offered }) {
        const mark = ["x", "y", "glyph", "style", "name"];
        if (vitals) this.vitals = { ...this.vitals, ...vitals };
        if (nearby?.monsters) this.monsters = named(nearby.monsters, ...mark, "mood", "health", "threat");
        if (nearby?.places) this.places = named(nearby.places, ...mark, "category");
        if (pack) this.pack = pack;
        if (friends) this.friends = named(friends, "seat", "glyph", "style", "name", "hp", "max_hp", "state");
        if (offered) this.choices = choices(offered);
    }
}

/** @typedef {ReturnType<Screen["apply"]>} News */

export class Overlay {
    /** @type {string | null} */ notice = null;
    /** The code of the party that is being played in. @type {string | null} */ party = null;
    /** @type {string | null} */ prompt = null;
    /** @type {Panel | null} */ panel = null;
    /** @type {Choice[]} */ choices = [];
    /** @type {{step: number, last: number, playing: boolean, speed: number} | null} */ replay = null;

    /** Whether a spectator or a replay is offered a party's other heroes. */
    get hasOtherHeroes() {
        return this.choices.some(choice => choice.key === "c");
    }

    /** Applies an overlay, and returns the parts of it that do not last. @param {any[]} message */
    apply(message) {
        const parts = plain(message[1]) ?? {};
        for (const name of /** @type {const} */ (["notice", "prompt", "panel", "replay", "party"]))
            if (name in parts) this[name] = parts[name];
        if (parts.choices) this.choices = choices(parts.choices);
        return {
            chat: /** @type {[name: string, text: string][]} */ (parts.chat ?? []),
            ask: /** @type {string | null} */ (parts.ask ?? null),
        };
    }
}

/** What a viewer is being asked, and may answer. @param {Screen} screen @param {Overlay} overlay */
export function questionOf(screen, overlay) {
    const isCovered = Boolean(overlay.prompt || overlay.panel || overlay.choices.length);
    const offered = isCovered ? overlay.choices : screen.choices;
    const panel = overlay.panel ?? screen.panel;
    const keys = offered.map(choice => choice.key).join(" ");
    const wantsPlace = offered.some(choice => choice.key === "click");
    const hasOwnPanel = Boolean(isCovered ? overlay.panel : screen.panel);
    return {
        prompt: overlay.prompt ?? (overlay.panel ? null : screen.prompt),
        panel,
        choices: offered,
        /** Whether it is this viewer who is asked, and not a player whom they watch. */
        isOpen: Boolean(isCovered ? overlay.prompt || overlay.panel : screen.prompt || screen.panel),
        /** Whether it is answered in the panel, and not on the map. */
        isInPanel: hasOwnPanel && !wantsPlace,
        wantsText: keys === "enter escape" && !hasOwnPanel,
    };
}

/** @typedef {ReturnType<typeof questionOf>} Question */
