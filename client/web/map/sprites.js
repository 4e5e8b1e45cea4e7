// Keeps each tile and figure as a picture of just the size on show, so that a frame only has to copy them.

import { paintFigure, pictureOf } from "./figures.js";
import { MEMORY, css } from "./palette.js";
import { ALL_SIDES, TALL, TERRAIN, WIDE, paintTerrain } from "./terrain.js";

/** A new canvas, by its pen. @param {number} width @param {number} height */
export function newPen(width, height, alpha = true) {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha }));
}

export class Sprites {
    /** @type {Map<string, HTMLCanvasElement>} */
    #painted = new Map();

    /** @param {number} width @param {number} height of a cell, in the device's pixels */
    constructor(width, height, isLettered = false) {
        this.width = width;
        this.height = height;
        this.isLettered = isLettered;
    }

    /** @param {{glyph: string, style: number}} cell @param {number} joins @param {number} variant @param {boolean} isUnlit */
    tile({ glyph, style }, joins, variant, isUnlit) {
        return this.#sprite(`${glyph}${style},${joins},${variant},${isUnlit}`, false, pen => {
            paintTerrain(pen, glyph, style, joins, variant);
            if (!isUnlit) return;
            pen.globalCompositeOperation = "multiply";
            pen.fillStyle = css(MEMORY);
            pen.fillRect(0, 0, WIDE, TALL);
        });
    }

    /** @param {{glyph: string, style: number, name?: string}} mark */
    figure(mark) {
        if (TERRAIN.has(mark.glyph)) return this.tile(mark, ALL_SIDES, 1, false);
        const picture = pictureOf(mark);
        return this.#sprite(`${picture} ${mark.style}`, true, pen => paintFigure(pen, picture, mark.style, this.isLettered));
    }

    /** @param {string} key @param {boolean} alpha @param {(pen: CanvasRenderingContext2D) => void} paint */
    #sprite(key, alpha, paint) {
        let sprite = this.#painted.get(key);
        if (!sprite) {
            const pen = newPen(this.width, this.height, alpha);
            pen.scale(this.width / WIDE, this.height / TALL);
            paint(pen);
            this.#painted.set(key, (sprite = pen.canvas));
        }
        return sprite;
    }
}

const DENSITY = Math.ceil(devicePixelRatio);
const icons = [false, true].map(isLettered => new Sprites(24 * DENSITY, 30 * DENSITY, isLettered));

/** A glyph as the map shows it, to go beside its name. @param {Parameters<Sprites["figure"]>[0]} mark */
export function icon(mark, isLettered = false) {
    const sprite = icons[Number(isLettered)].figure(mark);
    const pen = newPen(sprite.width, sprite.height);
    pen.drawImage(sprite, 0, 0);
    pen.canvas.className = "icon";
    pen.canvas.ariaHidden = "true";
    return pen.canvas;
}
