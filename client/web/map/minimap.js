// The whole level at a glance, a few pixels to a cell.

import { css, unpack } from "./palette.js";

/** @type {Record<string, string>} */
const INKS = {
    wall: "#8d8172", hallway: "#5d5245", door: "#cf9a5b", lock: "#f29bff", water: "#2c5596", grass: "#2f5233", chasm: "#0a0a1c",
};
const [WIDE, TALL] = [8, 10];
const LEAST_COLUMNS = 60;

/** @param {HTMLElement} element a canvas @param {import("./view.js").MapView} view */
export function drawMinimap(element, { screen, ground, hero, friends }) {
    if (!element.offsetParent) return;
    const canvas = /** @type {HTMLCanvasElement} */ (element);
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    const { left, top, right, bottom } = ground.bounds;
    canvas.width = Math.max(LEAST_COLUMNS, right - left + 2) * WIDE;
    canvas.height = (bottom - top + 2) * TALL;
    pen.translate(Math.round((canvas.width - (left + right) * WIDE) / 2), (1 - top) * TALL);
    /** @param {{x: number, y: number}} cell @param {string} ink */
    const dot = ({ x, y }, ink, halo = 0) => {
        pen.fillStyle = ink;
        pen.fillRect(x * WIDE - halo, y * TALL - halo, WIDE + 2 * halo, TALL + 2 * halo);
    };
    for (let y = top; y < bottom; y++)
        for (let x = left; x < right; x++) {
            const cell = ground.at(x, y);
            if (cell) dot({ x, y }, INKS[cell.kind] ?? "#2b2b35");
        }
    for (const place of screen.places) {
        if (place.category === "stairs") dot(place, "#92e57f", 3);
        else dot(place, "#7fb2ff");
    }
    for (const monster of screen.monsters) dot(monster, "#ff5a4e");
    for (const friend of friends) dot(friend, css(unpack(friend.style).colour), 2);
    dot(hero, "#ffe9a8", 3);
}
