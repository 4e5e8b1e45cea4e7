// Which part of the map is on show. Places are in cells, and may be fractions.

/** @typedef {import("../net/screen.js").Point} Point */

/** The focus is kept within this share of the window from its middle. */
const LEASH = 0.16;
/** A small window keeps it in the very middle, to show this many cells on each side if it can. */
const SIGHT = 9;
/** Cells between the edge of the window and anyone who should be seen. */
const EDGE = 2;
const GLIDE_MILLISECONDS = 70;

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/**
 * Along one axis: stays still while all that is drawn can be seen, and otherwise keeps the focus on its leash.
 * @param {number} middle @param {number} span @param {number} focus @param {number} start @param {number} end
 */
function aimAxis(middle, span, focus, start, end) {
    const margin = Math.min(span / 2, SIGHT - 2);
    const [least, most] = [Math.max(end + 1, focus + margin) - span / 2, Math.min(start - 1, focus - margin) + span / 2];
    const leash = clamp(span / 2 - SIGHT, 0, span * LEASH);
    return least <= most ? clamp(middle, least, most) : clamp(middle, focus - leash, focus + leash);
}

/**
 * Along one axis: moves over to show what is in view, as far as the focus can spare.
 * @param {number} middle @param {number} span @param {number} focus @param {number[]} others
 */
function admit(middle, span, focus, others) {
    const reach = Math.max(0, span / 2 - EDGE);
    // The nearest come first, and have the last word.
    const wanted = others.reduceRight((place, other) => clamp(place, other + 0.5 - reach, other + 0.5 + reach), middle);
    return clamp(wanted, focus - reach, focus + reach);
}

export class Camera {
    /** The place in the middle of the window. */
    at = { x: 0, y: 0 };
    #goal = { x: 0, y: 0 };
    /** How many cells the window holds. */
    span = { x: 1, y: 1 };

    /** @param {import("./ground.js").Ground} ground @param {boolean} isCut */
    follow({ screen: { focus, monsters }, bounds: { left, top, right, bottom } }, isCut) {
        const from = isCut ? { x: (left + right) / 2, y: (top + bottom) / 2 } : this.#goal;
        const aim = (/** @type {"x" | "y"} */ axis, /** @type {number} */ start, /** @type {number} */ end) => {
            const [span, centre] = [this.span[axis], focus[axis] + 0.5];
            return admit(aimAxis(from[axis], span, centre, start, end), span, centre, monsters.map(monster => monster[axis]));
        };
        this.#goal = { x: aim("x", left, right), y: aim("y", top, bottom) };
        if (isCut) this.at = { ...this.#goal };
    }

    /** @param {Point} place */
    moveTo(place) {
        this.#goal = { ...place };
        this.at = { ...place };
    }

    /** Returns whether it has further to go. @param {number} milliseconds */
    glide(milliseconds) {
        const [across, down] = [this.#goal.x - this.at.x, this.#goal.y - this.at.y];
        const isMoving = Math.hypot(across, down) > 0.03;
        const share = isMoving ? 1 - Math.exp(-milliseconds / GLIDE_MILLISECONDS) : 1;
        this.at = { x: this.at.x + across * share, y: this.at.y + down * share };
        return isMoving;
    }
}
