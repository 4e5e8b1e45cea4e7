// What moves between one frame and the next: steps, runs, missiles and wounds. A new frame cuts the last one's short.

/**
 * @typedef {import("../net/screen.js").Point} Point
 * @typedef {import("../net/screen.js").Mark} Mark
 * @typedef {import("../net/screen.js").Monster} Monster
 * @typedef {{hero: Point, monsters: Monster[], hp: number, gold: number}} Moment
 */

const STEP_MILLISECONDS = 80;
const LONGEST_RUN = 220;
const FLIGHT_MILLISECONDS_A_CELL = 28;
const LONGEST_FLIGHT = 450;
const FLASH_MILLISECONDS = 260;
const NUMBER_MILLISECONDS = 850;

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));

/** @param {Point[]} path @param {number} share */
export function along(path, share) {
    const reached = share * (path.length - 1);
    const [from, to, part] = [path[Math.floor(reached)], path[Math.ceil(reached)], reached % 1];
    return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
}

/** Something that lasts a while. */
class Spell {
    #start = performance.now();

    /** @param {number} milliseconds */
    constructor(milliseconds) {
        this.milliseconds = milliseconds;
    }

    /** From 0 to 1. */
    get share() {
        return Math.min(1, (performance.now() - this.#start) / this.milliseconds);
    }
}

export class Motion {
    /** Each is the way by which the figure at its end came there. @type {{path: Point[], spell: Spell}[]} */
    walks = [];
    /** @type {{path: Mark[], spell: Spell}[]} */ flights = [];
    /** @type {{at: Point, spell: Spell}[]} */ flashes = [];
    /** @type {{at: Point, text: string, ink: string, spell: Spell}[]} */ numbers = [];

    /** @param {Moment} before @param {Moment} now @param {Mark[]} trail */
    begin(before, now, trail) {
        const run = trail.filter(mark => mark.glyph === "@");
        const flight = trail.filter(mark => mark.glyph !== "@");
        this.walks = [];
        this.flights = [];
        if (run.length) this.#walk([before.hero, ...run, now.hero]);
        else if (distance(before.hero, now.hero) === 1) this.#walk([before.hero, now.hero]);
        const flightTime = Math.min(LONGEST_FLIGHT, STEP_MILLISECONDS + flight.length * FLIGHT_MILLISECONDS_A_CELL);
        if (flight.length) this.flights.push({ path: flight, spell: new Spell(flightTime) });
        this.#moveMonsters(before.monsters, now.monsters);

        const [wound, loot] = [before.hp - now.hp, now.gold - before.gold];
        if (wound > 0) this.#flash(now.hero);
        if (wound > 0) this.#number(now.hero, `−${wound}`, "#ff7468");
        else if (loot > 0) this.#number(now.hero, `+${loot}`, "#ffd75e");
    }

    /** Forgets what is over, and returns whether anything is left. */
    prune() {
        const lasts = (/** @type {{spell: Spell}} */ { spell }) => spell.share < 1;
        this.walks = this.walks.filter(lasts);
        this.flights = this.flights.filter(lasts);
        this.flashes = this.flashes.filter(lasts);
        this.numbers = this.numbers.filter(lasts);
        return this.walks.length + this.flights.length + this.flashes.length + this.numbers.length > 0;
    }

    /** Where the figure of a cell is now. @param {Point} cell */
    placeOf(cell) {
        const walk = this.walks.find(({ path }) => distance(path[path.length - 1], cell) === 0);
        return walk ? along(walk.path, walk.spell.share) : cell;
    }

    /** Having no identity on the wire, each is taken for its nearest namesake. @param {Monster[]} before @param {Monster[]} now */
    #moveMonsters(before, now) {
        const unmatched = new Set(before);
        for (const monster of now) {
            const [was] = [...unmatched]
                .filter(other => other.name === monster.name && distance(other, monster) <= 1)
                .sort((a, b) => distance(a, monster) - distance(b, monster));
            if (!was) continue;
            unmatched.delete(was);
            if (distance(was, monster)) this.#walk([was, monster]);
            if (monster.health < was.health) this.#flash(monster);
        }
    }

    /** @param {Point[]} path */
    #walk(path) {
        this.walks.push({ path, spell: new Spell(Math.min(LONGEST_RUN, STEP_MILLISECONDS + 12 * (path.length - 2))) });
    }

    /** @param {Point} at */
    #flash(at) {
        this.flashes.push({ at, spell: new Spell(FLASH_MILLISECONDS) });
    }

    /** @param {Point} at @param {string} text @param {string} ink */
    #number(at, text, ink) {
        this.numbers = [...this.numbers.slice(-1), { at, text, ink, spell: new Spell(NUMBER_MILLISECONDS) }];
    }
}
