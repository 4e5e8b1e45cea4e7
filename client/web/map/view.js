// A Screen's map on a canvas, sharp at any size and density. It draws only while something changes.

import { Camera, clamp } from "./camera.js";
import { Ground } from "./ground.js";
import { lightOf } from "./light.js";
import { Motion, distance } from "./motion.js";
import { paint } from "./painter.js";
import { Sprites } from "./sprites.js";
import { TALL, WIDE } from "./terrain.js";

/** @typedef {import("../net/screen.js").Point} Point */

/** The width of a cell, in CSS pixels. */
const [LEAST_CELL, MOST_CELL] = [4, 64];
const [LEAST_USUAL_CELL, MOST_USUAL_CELL] = [22, 40];
/** What a window shows before any zoom, if its cells can then be of a usual size. */
const [USUAL_COLUMNS, USUAL_ROWS] = [36, 19];
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export class MapView {
    camera = new Camera();
    motion = new Motion();
    sprites = new Sprites(WIDE, TALL);
    hero = { x: 0, y: 0 };
    /** Those on the map. @type {(import("../net/screen.js").Friend & Point)[]} */ friends = [];
    hasCursor = false;
    /** @type {ReturnType<typeof lightOf> | null} */ light = null;
    /** @type {Point | null} */ pointed = null;
    /** @type {Point[]} */ route = [];
    /** @type {import("./motion.js").Moment & {depth: number} | null} */ #before = null;
    #zoom = 1;
    #isDue = false;
    #drawnAt = 0;
    #fitsAll;

    /**
     * @param {HTMLElement} canvas @param {import("../net/screen.js").Screen} screen @param {AbortSignal} signal
     * @param {boolean} [fitsAll] to shrink the map until all of it shows
     */
    constructor(canvas, screen, signal, fitsAll = false) {
        this.pen = /** @type {CanvasRenderingContext2D} */ (/** @type {HTMLCanvasElement} */ (canvas).getContext("2d", { alpha: false }));
        this.screen = screen;
        this.ground = new Ground(screen);
        this.#fitsAll = fitsAll;
        const observer = new ResizeObserver(() => this.#resize());
        observer.observe(canvas);
        signal.addEventListener("abort", () => observer.disconnect());
        this.#watchDensity(signal);
    }

    /** Takes in the frame that was just applied to the Screen. @param {import("../net/screen.js").News} news */
    update({ isKeyframe, trail }) {
        const { focus, monsters, vitals, choices, friends } = this.screen;
        const before = this.#before;
        const isNewMap = isKeyframe || before?.depth !== vitals.depth;
        this.ground.update(isNewMap);
        // A hero is known by the foreground alone, since a mark may lie under any of them.
        const heroes = this.ground.figures.filter(figure => figure.glyph === "@");
        this.friends = heroes.flatMap(figure =>
            friends.filter(({ style }) => style % 16 === figure.style % 16).map(friend => ({ ...friend, ...figure })));
        this.hero = heroes.find(figure => this.friends.every(friend => distance(friend, figure) > 0)) ?? focus;
        this.hasCursor = !this.screen.end && (distance(this.hero, focus) > 0 || choices.some(({ key }) => key === "click"));
        this.light = null;
        this.route = [];
        this.#before = { hero: this.hero, monsters, hp: vitals.hp, gold: vitals.gold, depth: vitals.depth };
        if (isNewMap) this.motion = new Motion();
        else if (before && !stillness.matches) this.motion.begin(before, this.#before, trail);
        if (this.#fitsAll) this.#scale();
        else this.camera.follow(this.ground, isNewMap);
        this.redraw();
    }

    /** Where the map's corner is on the canvas, in the device's pixels. */
    get origin() {
        const { pen, camera, sprites } = this;
        return {
            x: Math.round(pen.canvas.width / 2 - camera.at.x * sprites.width),
            y: Math.round(pen.canvas.height / 2 - camera.at.y * sprites.height),
        };
    }

    /** The cell under a pointer, if the map has one there. @param {{clientX: number, clientY: number}} pointer */
    cellAt({ clientX, clientY }) {
        const corner = this.boxOf({ x: 0, y: 0 });
        const [x, y] = [Math.floor((clientX - corner.x) / corner.width), Math.floor((clientY - corner.y) / corner.height)];
        return this.screen.contains(x, y) ? { x, y } : null;
    }

    /** Where a cell is in the window. @param {Point} cell */
    boxOf({ x, y }) {
        const { left, top } = this.pen.canvas.getBoundingClientRect();
        const [width, height] = [this.sprites.width / devicePixelRatio, this.sprites.height / devicePixelRatio];
        const { origin } = this;
        return new DOMRect(left + origin.x / devicePixelRatio + x * width, top + origin.y / devicePixelRatio + y * height, width, height);
    }

    /** @param {Point | null} cell @param {Point[]} route */
    point(cell, route = []) {
        this.pointed = cell;
        this.route = route;
        this.redraw();
    }

    /** Drags the map by CSS pixels. The next frame brings the focus back. @param {number} across @param {number} down */
    pan(across, down) {
        const { at } = this.camera;
        const { left, top, right, bottom } = this.ground.bounds;
        const { width, height } = this.boxOf(at);
        this.camera.moveTo({ x: clamp(at.x - across / width, left, right), y: clamp(at.y - down / height, top, bottom) });
        this.redraw();
    }

    get zoom() {
        return this.#zoom;
    }

    set zoom(zoom) {
        this.#zoom = clamp(zoom, 0.2, 2.5);
        this.#scale();
        this.redraw();
    }

    /** Whether monsters are their letters, and not pictures. */
    get isLettered() {
        return this.sprites.isLettered;
    }

    set isLettered(isLettered) {
        this.sprites = new Sprites(this.sprites.width, this.sprites.height, isLettered);
        this.redraw();
    }

    redraw() {
        if (!this.#isDue) requestAnimationFrame(() => this.#isDue && this.draw());
        this.#isDue = true;
    }

    draw() {
        this.#isDue = false;
        if (!this.screen.width) return;
        const now = performance.now();
        const isGliding = this.camera.glide(stillness.matches ? Infinity : Math.min(now - this.#drawnAt, 34));
        const isMoving = this.motion.prune();
        this.#drawnAt = now;
        this.light ??= lightOf(this.ground, [this.hero, ...this.friends]);
        paint(this);
        if (isGliding || isMoving) this.redraw();
    }

    #resize() {
        const { canvas } = this.pen;
        const { width, height } = canvas.getBoundingClientRect();
        canvas.width = Math.max(1, Math.round(width * devicePixelRatio));
        canvas.height = Math.max(1, Math.round(height * devicePixelRatio));
        this.#scale();
        this.draw();
    }

    #scale() {
        const { canvas } = this.pen;
        const { left, top, right, bottom } = this.ground.bounds;
        const fitting = (/** @type {number} */ columns, /** @type {number} */ rows) =>
            Math.min(canvas.width / columns, (canvas.height / rows) * (WIDE / TALL)) / devicePixelRatio;
        const usual = clamp(fitting(USUAL_COLUMNS, USUAL_ROWS), LEAST_USUAL_CELL, MOST_USUAL_CELL);
        const cell = this.#fitsAll ? Math.min(MOST_USUAL_CELL, fitting(right - left + 2, bottom - top + 2)) : usual * this.#zoom;
        const width = Math.floor(clamp(cell, LEAST_CELL, MOST_CELL) * devicePixelRatio);
        const height = Math.round((width * TALL) / WIDE);
        if (width !== this.sprites.width) this.sprites = new Sprites(width, height, this.isLettered);
        this.camera.span = { x: canvas.width / width, y: canvas.height / height };
        if (this.#fitsAll) this.camera.moveTo({ x: (left + right) / 2, y: (top + bottom) / 2 });
        else this.camera.follow(this.ground, true);
    }

    /** The window may move to a screen of another density without changing its size. @param {AbortSignal} signal */
    #watchDensity(signal) {
        const onChange = () => {
            this.#resize();
            this.#watchDensity(signal);
        };
        matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onChange, { once: true, signal });
    }
}
