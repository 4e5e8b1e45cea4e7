// Paints the ground and the walls, a cell at a time, on a grid of 16 by 20 units.

import { BLACK, css, hex, mix, shade, unpack } from "./palette.js";

/**
 * @typedef {import("./palette.js").Colour} Colour
 * @typedef {{pen: CanvasRenderingContext2D, colour: Colour, joins: number, variant: number, glyph: string, isDim: boolean}} Tile
 */

export const WIDE = 16;
export const TALL = 20;

/** The sides on which a tile meets its like. */
export const [NORTH, EAST, SOUTH, WEST] = [1, 2, 4, 8];
export const ALL_SIDES = NORTH | EAST | SOUTH | WEST;

const STONE = hex("8d8a90");
const FLAGSTONE = hex("504c55");
const EARTH = hex("5d5245");
const WOOD = hex("b07a3e");

/** Fills on whole pixels, so that edges are sharp and tiles join. @param {Tile} tile @param {string} paint @param {number[]} area */
function box({ pen }, paint, ...area) {
    const { a: across, d: down } = pen.getTransform();
    const [x, y, width, height] = area;
    const [left, top] = [Math.round(x * across), Math.round(y * down)];
    const [right, bottom] = [Math.round((x + width) * across), Math.round((y + height) * down)];
    pen.fillStyle = paint;
    pen.fillRect(left / across, top / down, Math.max(1, right - left) / across, Math.max(1, bottom - top) / down);
}

/** @param {Tile} tile @param {string} paint @param {string} path @param {number} [width] of a line; without one it is filled */
function shape({ pen }, paint, path, width) {
    pen.fillStyle = pen.strokeStyle = paint;
    pen.lineWidth = width ?? 1;
    pen.lineCap = pen.lineJoin = "round";
    if (width) pen.stroke(new Path2D(path));
    else pen.fill(new Path2D(path));
}

/** A band along each side where the tile meets something else. @param {Tile} tile @param {string} paint @param {number} width */
function rim(tile, paint, width) {
    if (!(tile.joins & NORTH)) box(tile, paint, 0, 0, WIDE, width);
    if (!(tile.joins & SOUTH)) box(tile, paint, 0, TALL - width, WIDE, width);
    if (!(tile.joins & WEST)) box(tile, paint, 0, 0, width, TALL);
    if (!(tile.joins & EAST)) box(tile, paint, WIDE - width, 0, width, TALL);
}

/** @param {Tile} tile @param {Colour} stone */
function slab(tile, stone = FLAGSTONE) {
    const tone = tile.variant * 0.035 - 0.1;
    box(tile, shade(stone, -0.38), 0, 0, WIDE, TALL);
    box(tile, shade(stone, tone), 0.5, 0.5, WIDE - 0.5, TALL - 0.5);
    box(tile, shade(stone, tone + 0.07), 0.5, 0.5, WIDE - 0.5, 0.6);
    if (!(tile.joins & NORTH)) for (const depth of [2, 4.5]) box(tile, css(BLACK, 0.2), 0, 0, WIDE, depth);
}

/** @param {Tile} tile */
function floor(tile) {
    const stone = mix(FLAGSTONE, tile.colour, 0.08);
    slab(tile, stone);
    const specks = [[4, 6], [11, 14], [10, 5], [5, 15]];
    const count = tile.glyph === "·" ? tile.variant % 2 : 3;
    for (let i = 0; i < count; i++)
        box(tile, css(tile.colour, 0.2), ...specks[(tile.variant + i) % 4], 1.4, 1);
    if (tile.variant === 0) shape(tile, css(BLACK, 0.16), "M16 11l-3 1.5-1 3", 0.5);
}

/** Seen from above and a little to the south, so its face shows where no wall stands before it. @param {Tile} tile */
function wall(tile) {
    const stone = tile.isDim ? mix(STONE, BLACK, 0.22) : mix(STONE, tile.colour, 0.42);
    box(tile, css(stone), 0, 0, WIDE, TALL);
    box(tile, shade(stone, -0.07), tile.variant * 2 + 2, 3 + (tile.variant % 2) * 9, 5, 3);
    box(tile, shade(stone, -0.2), 0, 0, tile.joins & NORTH ? WIDE : 0.5, tile.joins & NORTH ? 0.5 : TALL);
    rim(tile, shade(stone, 0.22), 0.9);
    if (tile.isDim) shape(tile, css(BLACK, 0.4), "M6.5 3.5l3 3m0-3l-3 3", 0.7);
    if (tile.joins & SOUTH) return;
    box(tile, shade(stone, 0.3), 0, 8.2, WIDE, 0.8);
    box(tile, shade(stone, -0.72), 0, 9, WIDE, 11);
    for (let row = 0; row < 3; row++)
        for (let x = row % 2 ? -4 : 0; x < WIDE; x += 8) {
            const tone = -0.36 - 0.07 * row - 0.04 * ((tile.variant + row + x + 8) % 3);
            box(tile, shade(stone, tone), x + 0.6, 9.5 + row * 3.6, 7.4, 3);
        }
}

/** @param {Tile} tile */
function hallway(tile) {
    const earth = tile.isDim ? mix(EARTH, FLAGSTONE, 0.8) : EARTH;
    box(tile, shade(earth, -0.14), 0, 0, WIDE, TALL);
    [[2, 2], [9, 4], [3, 9], [9, 12], [3, 15]].forEach(([x, y], i) => {
        const jog = (tile.variant + i) % 3;
        box(tile, shade(earth, jog * 0.045), x + jog / 2, y, 4.5 - jog / 2, 3);
    });
    rim(tile, css(BLACK, 0.3), 2);
    rim(tile, shade(earth, -0.6), 1);
}

/** An open way, between two posts in the line of its wall. @param {Tile} tile */
function door(tile) {
    box(tile, shade(WOOD, -0.62), 0, 0, WIDE, TALL);
    const isAcross = tile.joins & (EAST | WEST);
    for (let i = 0; i < 4; i++) {
        const plank = isAcross ? [0, 0.5 + i * 5, WIDE, 4.3] : [0.4 + i * 4, 0, 3.4, TALL];
        box(tile, shade(WOOD, -0.3 - (i % 2) * 0.08), ...plank);
    }
    for (const post of isAcross ? [[0, 0, 2.5, TALL], [13.5, 0, 2.5, TALL]] : [[0, 0, WIDE, 3], [0, 17, WIDE, 3]])
        box(tile, shade(WOOD, 0.2), ...post);
}

/** @param {Tile} tile */
function lockedDoor(tile) {
    door(tile);
    for (const y of [3, 15]) box(tile, shade(tile.colour, -0.25), 0, y, WIDE, 2);
    box(tile, css(tile.colour), 3.5, 5.5, 9, 9);
    shape(tile, css(BLACK), "M8 7a1.7 1.7 0 0 1 .9 3.1l.6 3h-3l.6-3A1.7 1.7 0 0 1 8 7");
}

/** @param {Tile} tile */
function stairs(tile) {
    const green = hex("a6f0a0");
    box(tile, css(green), 0, 0, WIDE, TALL);
    box(tile, css(BLACK), 1, 1, 14, 18);
    for (let i = 0; i < 4; i++) box(tile, shade(green, -0.1 - i * 0.19), 2 + i * 1.2, 2 + i * 4.2, 12 - i * 2.4, 3.2);
}

/** @param {Tile} tile */
function water(tile) {
    const deep = mix(tile.colour, hex("0a2f66"), 0.72);
    box(tile, css(deep), 0, 0, WIDE, TALL);
    const x = 1 + tile.variant;
    shape(tile, css(tile.colour, 0.6), `M${x} 7q2-2 4 0t4 0M${7 - x} 14.5q2-2 4 0t4 0`, 0.8);
    rim(tile, shade(deep, 0.22), 0.8);
}

/** @param {Tile} tile */
function grass(tile) {
    slab(tile, mix(FLAGSTONE, hex("24512b"), 0.75));
    [[4, 10], [11.5, 12], [6.5, 18]].forEach(([x, y], i) => {
        const lean = ((tile.variant + i) % 3) - 1;
        const blades = `M${x} ${y}q0-3-2.5-5M${x} ${y}q0-4 ${lean}-7.5M${x} ${y}q.5-3 2.8-5`;
        shape(tile, shade(tile.colour, -0.3 + i * 0.13), blades, 0.9);
    });
}

/** @param {Tile} tile */
function chasm(tile) {
    box(tile, "#04040e", 0, 0, WIDE, TALL);
    box(tile, css(tile.colour, 0.3), 3 + tile.variant * 3, 16 - tile.variant * 2, 0.8, 0.8);
    if (!(tile.joins & NORTH)) shape(tile, shade(FLAGSTONE, -0.35), "M0 0h16v5l-3 4-2-4-3 6-3-5-2 2-3-3z");
    rim(tile, css(tile.colour, 0.5), 0.7);
}

/** @param {Tile} tile */
function pillar(tile) {
    const stone = mix(STONE, tile.colour, 0.45);
    slab(tile);
    shape(tile, css(BLACK, 0.45), "M1 16.5a7.5 3.3 0 1 0 15 0a7.5 3.3 0 1 0-15 0");
    shape(tile, shade(stone, -0.3), "M3 4v12a5 2.5 0 0 0 10 0V4z");
    shape(tile, shade(stone, -0.55), "M10 4v14.3q3-.8 3-2.3V4z");
    shape(tile, shade(stone, 0.15), "M2 4a6 3 0 1 0 12 0a6 3 0 1 0-12 0");
}

/** @param {Tile} tile */
function fire(tile) {
    slab(tile, mix(FLAGSTONE, hex("8a2a10"), 0.6));
    shape(tile, "#ff6a2b", "M8 1c1 5 6 7 6 12a6 5.5 0 0 1-12 0c0-3 2-4 2-7l2 3c1-2 2-4 2-8");
    shape(tile, "#ffe07a", "M8 9c1 3 3 4 3 6a3 3 0 0 1-6 0c0-2 3-3 3-6");
}

/** @param {Tile} tile */
function brazier(tile) {
    slab(tile);
    shape(tile, "#ff7b2e", "M8 0c1 3 4.5 5 4.5 10h-9c0-2 1-3 1-6l2 2z");
    shape(tile, "#ffe58a", "M8 5c1 2 2 3 2 5H6c0-2 2-3 2-5");
    shape(tile, "#b08a4a", "M2 10h12c0 3-3 4.5-5 5l3 4H4l3-4c-2-.5-5-2-5-5");
}

/** @param {Tile} tile */
function trap(tile) {
    slab(tile);
    shape(tile, "#2a1414", "M8 2.5l7 7.5-7 7.5L1 10z");
    shape(tile, "#ff7468", "M8 2.5l7 7.5-7 7.5L1 10zM6 8l4 4m0-4l-4 4", 1.1);
}

/** @param {Tile} tile */
function sign(tile) {
    slab(tile);
    box(tile, shade(WOOD, -0.3), 7, 10, 2, 8);
    box(tile, shade(WOOD, 0.25), 2, 3.5, 12, 8.5);
    shape(tile, shade(WOOD, -0.7), "M4.5 6.3h7M4.5 9.2h5", 0.9);
}

/** @param {Tile} tile */
function grave(tile) {
    const stone = mix(hex("c9cdd6"), tile.colour, 0.2);
    slab(tile, mix(FLAGSTONE, tile.colour, 0.12));
    shape(tile, shade(EARTH, -0.3), "M.5 19q1-4 7.5-4t7.5 4z");
    shape(tile, css(tile.colour, 0.35), "M3.5 16V6.5a4.5 4.5 0 0 1 9 0V16", 3);
    shape(tile, shade(stone, -0.45), "M4.5 16.5v-10a4.3 4.5 0 0 1 8.6 0v10z");
    shape(tile, css(stone), "M3 16.5v-10a4.3 4.5 0 0 1 8.6 0v10z");
    shape(tile, shade(stone, -0.7), "M7.3 4.8v5.4M5.4 6.7h3.8M5.2 12.3h4.2M5.8 14.2h3", 0.9);
    shape(tile, "#4f9a52", "M2.5 17.5l-.7-2.5M3.7 17.5l.3-2M12.5 17.5l1-2.5", 0.8);
}

/** @type {[glyphs: string, kind: string, paint: (tile: Tile) => void][]} */
const KINDS = [
    ["·∙°∼…¨", "floor", floor],
    ["═║╔╗╚╝╠╣╦╩", "wall", wall],
    ["▒", "hallway", hallway],
    ["╬", "door", door],
    ["■", "lock", lockedDoor],
    ["≡", "stairs", stairs],
    ["≈", "water", water],
    ['"', "grass", grass],
    ["░", "chasm", chasm],
    ["●", "pillar", pillar],
    ["▲", "fire", fire],
    ["☼", "brazier", brazier],
    ["◆", "trap", trap],
    ["§", "sign", sign],
    ["†", "grave", grave],
];

/** Each glyph of terrain. Any other but a space is a figure that stands on some. */
export const TERRAIN = new Map(KINDS.flatMap(([glyphs, kind, paint]) => [...glyphs].map(glyph => [glyph, { kind, paint }])));

/** Whether a tile of `kind` runs on into its neighbour. @param {string} kind @param {string | undefined} other */
export function meets(kind, other) {
    if (kind === "wall" || kind === "door" || kind === "lock") return other === "wall";
    if (kind === "water" || kind === "chasm") return other === kind;
    return other !== "wall" && other !== undefined;
}

/** @param {CanvasRenderingContext2D} pen @param {string} glyph @param {number} style @param {number} joins @param {number} variant */
export function paintTerrain(pen, glyph, style, joins, variant) {
    TERRAIN.get(glyph)?.paint({ pen, glyph, joins, variant, ...unpack(style) });
}
