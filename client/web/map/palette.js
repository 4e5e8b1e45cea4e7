// The protocol's styles as colours. Each of the 16 can be read on the page's background.

/** @typedef {[red: number, green: number, blue: number]} Colour */

/** @param {string} digits @returns {Colour} */
export function hex(digits) {
    const value = parseInt(digits, 16);
    return [value >> 16, (value >> 8) & 255, value & 255];
}

export const COLOURS = [
    "0b0c11", "e0605a", "6dbb63", "cf9a5b", "6486e8", "c072d8", "58bcc4", "c5c3bd",
    "8a8d9b", "ff7468", "92e57f", "ffd75e", "7fb2ff", "f29bff", "8aeef0", "fffaf0",
].map(hex);

export const [BLACK] = COLOURS;
export const WHITE = COLOURS[15];
/** The light on what is only remembered. */
export const MEMORY = hex("747eac");
const [RED, DARK_GREY] = [1, 8];
export const FONT = "Hack, monospace";

/** @param {Colour} from @param {Colour} to @param {number} share @returns {Colour} */
export function mix(from, to, share) {
    return /** @type {Colour} */ (from.map((part, i) => part + (to[i] - part) * share));
}

/** @param {Colour} colour @param {number} [alpha] */
export const css = (colour, alpha = 1) => `rgb(${colour.map(Math.round).join(" ")} / ${alpha})`;

/** Towards white if `amount` is positive, and towards black if not. @param {Colour} colour @param {number} amount */
export const shade = (colour, amount) => css(mix(colour, amount > 0 ? WHITE : BLACK, Math.abs(amount)));

/** @param {number} style */
export function unpack(style) {
    const background = (style >> 4) & 15;
    return {
        colour: COLOURS[style & 15],
        background: background ? COLOURS[background] : null,
        isDim: (style & 15) === DARK_GREY,
        isBold: Boolean(style & 256),
        isReverse: Boolean(style & 512),
        isUnderlined: Boolean(style & 1024),
    };
}

/** A map's cell has a background when it burns, which is red, or else when a friend has marked it. @param {number} style */
export function markerOf(style) {
    const background = (style >> 4) & 15;
    return background > RED ? COLOURS[background | DARK_GREY] : null;
}

/** A style as properties of CSS. @param {number} style */
export function textStyle(style) {
    const { colour, background, isBold, isReverse, isUnderlined } = unpack(style || 7);
    const [ink, paper] = isReverse ? [background ?? BLACK, colour] : [colour, background];
    return {
        color: css(ink),
        background: paper ? css(paper) : "",
        fontWeight: isBold ? "bold" : "",
        textDecoration: isUnderlined ? "underline" : "",
    };
}
