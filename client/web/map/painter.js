// Draws one picture of the map, in layers from the ground up.

import { along, distance } from "./motion.js";
import { FONT, css, markerOf, unpack } from "./palette.js";

/** @typedef {import("../net/screen.js").Point} Point @typedef {import("./view.js").MapView} MapView */

const GOLD = "#ffd75e";
const RED = "#ff5a4e";

/** One of four, the same for a cell every time. @param {number} x @param {number} y */
const variantOf = (x, y) => Math.imul(Math.imul(x, 374761393) ^ Math.imul(y, 668265263), 1274126177) >>> 30;

/** @param {MapView} view */
export function paint(view) {
    const { pen, origin } = view;
    pen.resetTransform();
    pen.fillStyle = "#000";
    pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
    pen.translate(origin.x, origin.y);
    paintGround(view);
    paintRoute(view);
    paintFigures(view);
    paintMarkedSpot(view);
    paintMonsterSigns(view);
    paintMotion(view);
    if (view.pointed) paintBrackets(view, view.pointed, "#fffaf0aa");
    if (view.hasCursor) paintBrackets(view, view.screen.focus, GOLD);
}

/** @param {MapView} view */
function paintGround({ pen, ground, sprites, light, origin }) {
    const { width, height } = sprites;
    const { bounds } = ground;
    const left = Math.max(bounds.left, Math.floor(-origin.x / width));
    const top = Math.max(bounds.top, Math.floor(-origin.y / height));
    const right = Math.min(bounds.right, Math.ceil((pen.canvas.width - origin.x) / width));
    const bottom = Math.min(bounds.bottom, Math.ceil((pen.canvas.height - origin.y) / height));
    // Shading is the costliest step, so tiles that no light reaches come ready shaded.
    const lit = new Path2D();
    for (let y = top; y < bottom; y++)
        for (let x = left; x < right; x++) {
            const cell = ground.at(x, y);
            if (!cell) continue;
            const isLit = light?.reaches(x, y);
            pen.drawImage(sprites.tile(cell, ground.joins(cell.kind, x, y), variantOf(x, y), !isLit), x * width, y * height);
            if (isLit) lit.rect(x * width, y * height, width, height);
        }
    if (!light) return;
    pen.save();
    pen.clip(lit);
    pen.globalCompositeOperation = "multiply";
    pen.drawImage(light.picture, 0, 0, light.picture.width * width, light.picture.height * height);
    pen.restore();
}

/** @param {MapView} view */
function paintRoute({ pen, route, sprites: { width, height } }) {
    pen.beginPath();
    for (const { x, y } of route) pen.roundRect((x + 0.38) * width, (y + 0.5) * height - 0.12 * width, 0.24 * width, 0.24 * width, width);
    pen.fillStyle = "#ffd75ecc";
    pen.fill();
}

/** @param {MapView} view */
function paintFigures({ pen, ground, motion, sprites, screen }) {
    for (const figure of ground.figures) {
        const { x, y } = motion.placeOf(figure);
        const name = screen.places.find(place => distance(place, figure) === 0)?.name;
        pen.drawImage(sprites.figure({ ...figure, name }), Math.round(x * sprites.width), Math.round(y * sprites.height));
    }
}

/** A ring in the colour of the friend who marked it. @param {MapView} view */
function paintMarkedSpot({ pen, screen, sprites: { width, height } }) {
    const index = screen.styles.findIndex(markerOf);
    const colour = index >= 0 && markerOf(screen.styles[index]);
    if (!colour) return;
    pen.beginPath();
    pen.arc(((index % screen.width) + 0.5) * width, (Math.floor(index / screen.width) + 0.5) * height, 0.7 * width, 0, 2 * Math.PI);
    pen.fillStyle = css(colour, 0.2);
    pen.fill();
    pen.strokeStyle = css(colour);
    pen.lineWidth = Math.max(2, width / 8);
    pen.stroke();
}

/** @param {MapView} view @param {Point} cell @param {number} share */
function paintHealth({ pen, motion, sprites: { width, height } }, cell, share) {
    const { x, y } = motion.placeOf(cell);
    const thickness = Math.max(2, Math.round(height / 11));
    const [left, top] = [Math.round(x * width), Math.round((y + 1) * height) - thickness];
    pen.fillStyle = "#000";
    pen.fillRect(left, top - 1, width, thickness + 2);
    pen.fillStyle = share > 2 / 3 ? "#7fd66f" : share > 1 / 3 ? GOLD : RED;
    pen.fillRect(left + 1, top, Math.ceil((width - 2) * share), thickness);
}

/** @param {MapView} view @param {Point} at @param {string} text @param {string} ink @param {number} size in cells */
function paintLabel({ pen, sprites: { width, height } }, { x, y }, text, ink, size) {
    pen.font = `bold ${Math.round(height * size)}px ${FONT}`;
    pen.textAlign = "center";
    pen.lineJoin = "round";
    pen.lineWidth = height / 7;
    pen.strokeStyle = "#000";
    pen.strokeText(text, x * width, y * height);
    pen.fillStyle = ink;
    pen.fillText(text, x * width, y * height);
}

/** A "!" on a red disc. @param {MapView} view @param {Point} at */
function paintAlarm({ pen, sprites: { width, height } }, at) {
    const [x, y, unit] = [Math.round(at.x * width), Math.round(at.y * height), width / 16];
    pen.beginPath();
    pen.arc(x, y, 3.2 * unit, 0, 2 * Math.PI);
    pen.fillStyle = "#e02a20";
    pen.fill();
    pen.fillStyle = "#fff";
    pen.fillRect(x - 0.6 * unit, y - 2.2 * unit, 1.2 * unit, 2.6 * unit);
    pen.fillRect(x - 0.6 * unit, y + 1.1 * unit, 1.2 * unit, 1.1 * unit);
}

/** @param {MapView} view */
function paintMonsterSigns(view) {
    const { monsters, vitals } = view.screen;
    for (const monster of monsters) {
        const { x, y } = view.motion.placeOf(monster);
        if (monster.health > 0 && monster.health < 100) paintHealth(view, monster, monster.health / 100);
        if (monster.mood === "hostile") paintAlarm(view, { x: x + 0.86, y: y + 0.1 });
    }
    const isOnMap = view.friends.every(({ x, y }) => x !== view.hero.x || y !== view.hero.y);
    if (isOnMap && vitals.hp < vitals.max_hp) paintHealth(view, view.hero, Math.max(0, vitals.hp) / vitals.max_hp);
    for (const friend of view.friends) if (friend.hp < friend.max_hp) paintHealth(view, friend, friend.hp / friend.max_hp);
}

/**
 * An arrow's picture points north-east, and is turned along its `way`.
 * @param {MapView} view @param {HTMLCanvasElement} sprite @param {Point} at @param {Point[]} way
 */
function paintMissile({ pen }, sprite, { x, y }, [from, ...rest]) {
    const to = rest.at(-1);
    pen.save();
    pen.translate((x + 0.5) * sprite.width, (y + 0.5) * sprite.height);
    if (to) pen.rotate(Math.atan2(to.y - from.y, to.x - from.x) + Math.PI / 4);
    pen.drawImage(sprite, -sprite.width / 2, -sprite.height / 2);
    pen.restore();
}

/** @param {MapView} view */
function paintMotion(view) {
    const { pen, motion, sprites } = view;
    const { width, height } = sprites;
    for (const { path, spell } of motion.flights) {
        const reached = spell.share * (path.length - 1);
        path.slice(0, reached + 1).forEach(({ x, y, style }, i) => {
            pen.fillStyle = css(unpack(style).colour, Math.max(0, 0.45 - 0.08 * (reached - i)));
            pen.fillRect(x * width, y * height, width, height);
        });
        const [{ glyph, style }, { x, y }] = [path[Math.round(reached)], along(path, spell.share)];
        paintMissile(view, sprites.figure({ glyph, style, name: "arrow" }), { x, y }, glyph === ")" ? path : []);
    }
    for (const { at, spell } of motion.flashes) {
        pen.globalAlpha = 0.75 * (1 - spell.share);
        pen.fillStyle = RED;
        pen.fillRect(at.x * width, at.y * height, width, height);
    }
    for (const { at, text, ink, spell } of motion.numbers) {
        pen.globalAlpha = 1 - spell.share ** 3;
        paintLabel(view, { x: at.x + 0.5, y: at.y - 0.1 - 0.8 * spell.share }, text, ink, 0.56);
    }
    pen.globalAlpha = 1;
}

/** @param {MapView} view @param {Point} cell @param {string} ink */
function paintBrackets({ pen, sprites: { width, height } }, { x, y }, ink) {
    const arm = width / 3;
    pen.beginPath();
    for (const [across, down] of [[0, 0], [1, 0], [0, 1], [1, 1]]) {
        const [left, top] = [(x + across) * width, (y + down) * height];
        pen.moveTo(left + (across ? -arm : arm), top);
        pen.lineTo(left, top);
        pen.lineTo(left, top + (down ? -arm : arm));
    }
    pen.strokeStyle = ink;
    pen.lineWidth = Math.max(2, width / 12);
    pen.stroke();
}
