// Paints what stands on the ground: items, monsters and the hero, as pictures or as the letters that Rogue has.

import { BESTIARY, PICTURE_WIDTH } from "./bestiary.js";
import { BLACK, FONT, WHITE, css, hex, mix, shade, unpack } from "./palette.js";
import { TALL, WIDE } from "./terrain.js";

/** For each item's glyph, its outline and the lines upon it. @type {Record<string, string[]>} */
const ITEMS = {
    "!": ["M6 3h4v4.5c2 1 3.5 2.5 3.5 5 0 3-2.5 4.5-5.5 4.5s-5.5-1.5-5.5-4.5c0-2.5 1.5-4 3.5-5z", "M6 5.2h4M3.5 11.5q2.2-1.2 4.5 0t4.5 0"],
    "?": ["M5 3.5h8a1.7 1.7 0 0 1 0 3.4h-.8V15q0 2-2 2H3.2a1.7 1.7 0 0 1 0-3.4H4V5q0-1.5 1-1.5", "M6 7h4M6 9.3h4M6 11.6h3M4 13.8h5"],
    "=": ["M6 3h4l1.5 2-1.2 2a5.3 5.3 0 1 1-4.6 0L4.5 5zM8 8.8a3 3 0 0 0 0 6 3 3 0 0 0 0-6", "M6 6.6h4"],
    "/": ["M2 16l7-8 1.5 1.3-7 8zM11.5 2l1 3 3 1-3 1.2-1 3-1.2-3-3-1.2 3-1z", ""],
    ")": ["M14.5 3l-.5 3.5-6.5 7 2 2-1.2 1.2L6 14.7l-3 3L1.3 16l3-3-2-2.3 1.2-1.2 2 2L11.5 4z", "M7 12l5.5-6.5"],
    "]": ["M5.5 3.5q2.5 2.5 5 0L15 6l-1.3 3.5-1.7-.7V16q-4 2-8 0V8.8l-1.7.7L1 6z", "M8 6.5V13M4.5 13.5h7"],
    "*": ["M1.5 11.5q0-2 3.5-2V6.5c0-2.7 9-2.7 9 0v6q0 1.8-3.5 2c0 3.5-9 3.5-9 .5z", "M5.5 7q4 2 8 0M5 9.5q5.5 0 5.5 2.3v2.5M2 12.2q4 2 8 0M10.5 11q2 0 3-1"],
    ":": ["M13 4.5c3 3.5-1 8.5-6 8l-2 2q.5 3-2 2.5l-.3-1.2L1.5 15q-.2-2.2 2.3-1.7l2-2C5 6 10 2 13 4.5", "M9 6.5q1.5-1.2 3 0"],
    ",": ["M3 3h1.5L8 8l3.5-5H13L9 9l3.5 3.5L8 18l-4.5-5.5L7 9z", "M8 10.5l2 2-2 2.5-2-2.5z"],
    "(": ["M8 2.5a3.7 3.7 0 0 1 1.1 7.2v3h3v1.8h-3v1.2h3v1.8H6.9V9.7A3.7 3.7 0 0 1 8 2.5M8 4.7a1.5 1.5 0 0 0 0 3 1.5 1.5 0 0 0 0-3", ""],
    bow: ["M3 3c7-1.5 13 5.5 11 14l-1.6-.4C13 10 9 4.6 3.2 4.7zM3 4l10 13 .6-.5-10-13z", ""],
    arrow: ["M14.5 3l-1.3 5-1.3-1.4L6 13.3l.2 2.2L4 18l-.4-2.2-2.3-.5 2.2-2.6 1.7-.2L11 5.8 9.7 4.5z", ""],
    mace: ["M1.5 16.3l6-6.5L6.3 8l1.2-.8-.3-2.4 2 .2L10.5 3l1.4 1.7 2.3-.3-.2 2.4L15.5 8l-1.7 1.4.2 2.2-2.3-.2-1.2 1.2-1.5-1.4-6 6.5z", "M9.5 7.5l1.5-1"],
};

const GHOST = "p";
/** The colour of a lone hero, and of the first of a party. */
const FIRST_SEAT = 11;
const HERO_COLOUR = hex("f0b93a");
/** The bestiary's inks that are the same for every monster. @type {Record<string, string>} */
const INKS = { o: "#fff27a", w: "#eceaf0", k: "#17121c", r: "#e8443a", b: "#94622f", s: "#f0b98f" };

/** Weapons share a glyph, so a few are told apart by name. @param {{glyph: string, name?: string}} mark */
export function pictureOf({ glyph, name = "" }) {
    return (glyph === ")" && /bow|arrow|mace/.exec(name.replace("dart", "arrow"))?.[0]) || glyph;
}

/** @param {CanvasRenderingContext2D} pen @param {string[]} picture @param {number} style */
function paintItem(pen, [outline, lines], style) {
    const { colour, isReverse } = unpack(style);
    if (isReverse) paintPlaque(pen, css(mix(BLACK, colour, 0.25)), "#ffd75e", 2);
    const path = new Path2D(outline);
    pen.lineJoin = pen.lineCap = "round";
    pen.strokeStyle = css(BLACK, 0.85);
    pen.lineWidth = 1.8;
    pen.stroke(path);
    const sheen = pen.createLinearGradient(3, 3, 13, 18);
    sheen.addColorStop(0, shade(colour, 0.35));
    sheen.addColorStop(1, shade(colour, -0.2));
    pen.fillStyle = sheen;
    pen.fill(path, "evenodd");
    pen.strokeStyle = shade(colour, -0.6);
    pen.lineWidth = 0.7;
    pen.stroke(new Path2D(lines));
}

/** @param {CanvasRenderingContext2D} pen @param {string} face @param {string} edge @param {number} radius */
function paintPlaque(pen, face, edge, radius) {
    pen.beginPath();
    pen.roundRect(0.6, 1.4, WIDE - 1.2, TALL - 2.8, radius);
    pen.fillStyle = face;
    pen.fill();
    pen.strokeStyle = edge;
    pen.lineWidth = 0.9;
    pen.stroke();
}

/** So that a green snake shows in the grass. A ghost glows instead. @param {CanvasRenderingContext2D} pen */
function paintShadow(pen, colour = BLACK) {
    const shadow = pen.createRadialGradient(8, 12, 3, 8, 12, 9);
    shadow.addColorStop(0, css(colour, 0.65));
    shadow.addColorStop(1, css(colour, 0));
    pen.fillStyle = shadow;
    pen.fillRect(0, 0, WIDE, TALL);
}

/** @param {CanvasRenderingContext2D} pen @param {string} glyph @param {string} ink */
function paintLetter(pen, glyph, ink) {
    pen.font = `14px ${FONT}`;
    pen.textAlign = "center";
    const { actualBoundingBoxAscent: above, actualBoundingBoxDescent: below } = pen.measureText(glyph);
    const baseline = (TALL + above - below) / 2;
    pen.fillStyle = pen.strokeStyle = ink;
    pen.lineWidth = 0.45;
    pen.fillText(glyph, WIDE / 2, baseline);
    pen.strokeText(glyph, WIDE / 2, baseline);
}

/** @param {CanvasRenderingContext2D} pen @param {string[]} rows @param {import("./palette.js").Colour} colour */
function paintCreature(pen, rows, colour) {
    const inks = { "#": shade(colour, -0.08), "+": shade(colour, 0.4), "-": shade(colour, -0.45), ...INKS };
    const { width, height } = pen.canvas;
    const outline = Math.max(1, Math.round(width / 28));
    const size = (width - 2 * outline) / PICTURE_WIDTH;
    const [left, top] = [outline, 0.93 * height - rows.length * size];
    pen.resetTransform();
    for (const spread of [outline, 0])
        rows.forEach((row, y) => [...row].forEach((ink, x) => {
            if (ink === ".") return;
            const [x0, y0, x1, y1] = [left + x * size, top + y * size, left + (x + 1) * size, top + (y + 1) * size].map(Math.round);
            pen.fillStyle = spread ? css(BLACK) : inks[/** @type {"#"} */ (ink)];
            pen.fillRect(x0 - spread, y0 - spread, x1 - x0 + 2 * spread, y1 - y0 + 2 * spread);
        }));
}

/** @param {CanvasRenderingContext2D} pen @param {string} glyph @param {number} style @param {boolean} isLettered */
export function paintFigure(pen, glyph, style, isLettered) {
    const { colour, background, isReverse, isDim } = unpack(style);
    const creature = !isLettered && BESTIARY.get(glyph);
    if (glyph in ITEMS) {
        paintItem(pen, ITEMS[glyph], style);
    } else if (creature) {
        if (background) paintPlaque(pen, css(background, 0.6), css(colour), 5);
        else if (glyph === GHOST) paintShadow(pen, colour);
        else if (isReverse) paintPlaque(pen, "#5a1020", "#ff5a4e", 2);
        else if (glyph === "@") paintPlaque(pen, css(colour, 0.22), shade(colour, 0.45), 5);
        else paintShadow(pen);
        paintCreature(pen, creature, glyph === "@" && style % 16 === FIRST_SEAT ? HERO_COLOUR : colour);
    } else if (glyph === "@") {
        paintPlaque(pen, shade(colour, 0.45), css(background ?? WHITE), 7.4);
        paintLetter(pen, glyph, "#2a1a05");
    } else if (!/[\p{L}&]/u.test(glyph)) {
        paintLetter(pen, glyph, css(colour));
    } else if (isReverse) {
        paintPlaque(pen, css(colour), css(WHITE), 2);
        paintLetter(pen, glyph, css(BLACK));
    } else {
        paintPlaque(pen, shade(background ?? colour, background ? -0.3 : -0.85), css(colour, isDim ? 0.4 : 0.9), 5);
        paintLetter(pen, glyph, shade(colour, isDim ? 0 : 0.2));
    }
}
