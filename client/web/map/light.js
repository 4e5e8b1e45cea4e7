// Shades the map: warm about each hero and any flame, and cold where it is only remembered. It is for the eye alone.

import { MEMORY } from "./palette.js";
import { newPen } from "./sprites.js";

/** @typedef {import("./ground.js").Ground} Ground @typedef {import("../net/screen.js").Point} Point */

const TORCH = [255, 240, 212];
/** How far each source reaches, in cells. @type {Record<string, number>} */
const REACH = { hero: 14, brazier: 6, fire: 3, stairs: 2 };

/** @param {Ground} ground @param {Point} from @param {number} x @param {number} y */
function isInLine(ground, from, x, y) {
    const steps = Math.max(Math.abs(x - from.x), Math.abs(y - from.y));
    for (let i = 1; i < steps; i++) {
        const cell = ground.at(Math.round(from.x + ((x - from.x) * i) / steps), Math.round(from.y + ((y - from.y) * i) / steps));
        if (!cell || cell.kind === "wall" || cell.kind === "lock") return false;
    }
    return true;
}

/**
 * Light falls on open cells, and spills from each to those around it.
 * @param {Float32Array} levels @param {Ground} ground @param {Point} from @param {number} reach
 */
function shine(levels, ground, from, reach) {
    const { screen } = ground;
    for (let y = from.y - reach; y <= from.y + reach; y++)
        for (let x = from.x - reach; x <= from.x + reach; x++) {
            const level = 1 - (Math.hypot(x - from.x, (y - from.y) * 1.25) / reach) ** 1.6;
            if (level <= 0 || (ground.at(x, y)?.kind ?? "wall") === "wall" || !isInLine(ground, from, x, y)) continue;
            for (let i = 0; i < 9; i++) {
                const [across, down] = [x + (i % 3) - 1, y + Math.floor(i / 3) - 1];
                const index = down * screen.width + across;
                if (screen.contains(across, down)) levels[index] = Math.max(levels[index], i === 4 ? level : 0.9 * level);
            }
        }
}

/**
 * Its picture has a pixel for each cell, to be stretched over the map and multiplied with it where the light reaches.
 * @param {Ground} ground @param {Point[]} heroes
 */
export function lightOf(ground, heroes) {
    const { width, height } = ground.screen;
    const levels = new Float32Array(width * height);
    for (const hero of heroes) shine(levels, ground, hero, REACH.hero);
    levels.forEach((_, index) => {
        const [x, y] = [index % width, Math.floor(index / width)];
        const reach = REACH[ground.at(x, y)?.kind ?? ""];
        if (reach) shine(levels, ground, { x, y }, reach);
    });
    const image = new ImageData(width, height);
    image.data.fill(255);
    levels.forEach((level, index) => {
        for (let i = 0; i < 3; i++) image.data[4 * index + i] = MEMORY[i] + (TORCH[i] - MEMORY[i]) * level;
    });
    const pen = newPen(width, height);
    pen.putImageData(image, 0, 0);
    const touched = new Uint8Array(width * height);
    levels.forEach((level, index) => {
        if (level > 0) for (const row of [-width, 0, width]) touched.fill(1, Math.max(0, index + row - 1), Math.max(0, index + row + 2));
    });
    return { picture: pen.canvas, reaches: (/** @type {number} */ x, /** @type {number} */ y) => touched[y * width + x] > 0 };
}
