// Which part of the map is on show. Places are in cells, and may be fractions.

/** @typedef {import("../net/screen.js").Point} Point */

/** The focus is kept within this share of the window from its middle. */
const LEASH = 0.16;
/** A small window keeps it in the very middle, to show this many cells on each side if it can. */
const SIGHT = 9;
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

export class Camera {
    /** The place in the middle of the window. */
    at = { x: 0, y: 0 };
    #goal = { x: 0, y: 0 };
    /** How many cells the window holds. */
    span = { x: 1, y: 1 };

    /** @param {Point} focus @param {import("./ground.js").Ground["bounds"]} bounds @param {boolean} isCut */
    follow(focus, { left, top, right, bottom }, isCut) {
        const from = isCut ? { x: (left + right) / 2, y: (top + bottom) / 2 } : this.#goal;
        this.#goal = {
            x: aimAxis(from.x, this.span.x, focus.x + 0.5, left, right),
            y: aimAxis(from.y, this.span.y, focus.y + 0.5, top, bottom),
        };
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
