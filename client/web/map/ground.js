// The terrain of each cell. The server shows one glyph a cell, so what lies under a figure is recalled or guessed.

import { EAST, NORTH, SOUTH, TERRAIN, WEST, meets } from "./terrain.js";

/** @typedef {import("../net/screen.js").Screen} Screen */

const SIDES = [[NORTH, 0, -1], [EAST, 1, 0], [SOUTH, 0, 1], [WEST, -1, 0]];
const FLOOR = { glyph: "·", style: 7, kind: "floor" };
const HALLWAY = { glyph: "▒", style: 15, kind: "hallway" };
const DOOR = { glyph: "╬", style: 3, kind: "door" };

export class Ground {
    /** @type {(typeof FLOOR | undefined)[]} */
    #cells = [];
    /** @type {import("../net/screen.js").Mark[]} */
    figures = [];
    /** The smallest box that holds all that is drawn. */
    bounds = { left: 0, top: 0, right: 0, bottom: 0 };

    /** @param {Screen} screen */
    constructor(screen) {
        this.screen = screen;
    }

    /** @param {boolean} isNewMap */
    update(isNewMap) {
        const { glyphs, styles, width, focus } = this.screen;
        const bounds = (this.bounds = { left: focus.x, top: focus.y, right: focus.x + 1, bottom: focus.y + 1 });
        if (isNewMap) this.#cells = Array(glyphs.length);
        this.figures = [];
        glyphs.forEach((glyph, index) => {
            if (glyph === " ") {
                this.#cells[index] = undefined;
                return;
            }
            const [x, y, style, kind] = [index % width, Math.floor(index / width), styles[index], TERRAIN.get(glyph)?.kind];
            if (kind) this.#cells[index] = { glyph, style, kind };
            else this.figures.push({ x, y, glyph, style });
            bounds.left = Math.min(bounds.left, x);
            bounds.top = Math.min(bounds.top, y);
            bounds.right = Math.max(bounds.right, x + 1);
            bounds.bottom = Math.max(bounds.bottom, y + 1);
        });
        for (const { x, y } of this.figures)
            if (!this.at(x, y) || this.at(x, y)?.kind === "lock") this.#cells[y * width + x] = this.#guess(x, y);
    }

    /** @param {number} x @param {number} y */
    at(x, y) {
        return this.screen.contains(x, y) ? this.#cells[y * this.screen.width + x] : undefined;
    }

    /** The sides on which a tile of `kind` here meets its like. @param {string} kind @param {number} x @param {number} y */
    joins(kind, x, y) {
        let joins = 0;
        for (const [side, across, down] of SIDES) if (meets(kind, this.at(x + across, y + down)?.kind)) joins |= side;
        return joins;
    }

    /** @param {number} x @param {number} y */
    #guess(x, y) {
        const around = SIDES.map(([, across, down]) => this.at(x + across, y + down));
        const walls = this.joins("wall", x, y);
        const isInRoom = around.some(cell => cell && !["wall", "hallway", "door"].includes(cell.kind));
        if (isInRoom && (walls === (EAST | WEST) || walls === (NORTH | SOUTH))) return DOOR;
        if (!isInRoom && around.some(cell => cell?.kind === "hallway")) return HALLWAY;
        return around.find(cell => cell?.kind === "floor") ?? FLOOR;
    }
}
