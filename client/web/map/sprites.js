// Keeps each tile and figure as a picture of just the size on show, so that a frame only has to copy them.

import { paintFigure } from "./figures.js";
import { EAST, NORTH, SOUTH, TALL, TERRAIN, WEST, WIDE, paintTerrain } from "./terrain.js";

/** A new canvas, by its pen. @param {number} width @param {number} height */
export function newPen(width, height) {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

export class Sprites {
    /** @type {Map<string, HTMLCanvasElement>} */
    #painted = new Map();

    /** @param {number} width @param {number} height of a cell, in the device's pixels */
    constructor(width, height) {
        this.width = width;
        this.height = height;
    }

    /** @param {string} glyph @param {number} style */
    of(glyph, style, joins = NORTH | EAST | SOUTH | WEST, variant = 1) {
        const key = `${glyph}${style},${joins},${variant}`;
        let sprite = this.#painted.get(key);
        if (!sprite) {
            const pen = newPen(this.width, this.height);
            pen.scale(this.width / WIDE, this.height / TALL);
            if (TERRAIN.has(glyph)) paintTerrain(pen, glyph, style, joins, variant);
            else paintFigure(pen, glyph, style);
            this.#painted.set(key, (sprite = pen.canvas));
        }
        return sprite;
    }
}

const icons = new Sprites(3 * WIDE, 3 * TALL);

/** A glyph as the map shows it, to go beside its name. @param {{glyph: string, style: number}} mark */
export function icon({ glyph, style }) {
    const pen = newPen(icons.width, icons.height);
    pen.drawImage(icons.of(glyph, style), 0, 0);
    pen.canvas.className = "icon";
    pen.canvas.ariaHidden = "true";
    return pen.canvas;
}
