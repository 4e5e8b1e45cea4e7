// The server words everything for a keyboard. A touch screen has buttons instead, so what is said of keys is reworded or left out.

/** @typedef {[pattern: RegExp, replacement: string][]} Rewordings */

/** @type {Rewordings} */
const MESSAGES = [
    [/ Move with the arrows .*/, ""],
    // A last remark such as "(x explores.)". One that says to do a thing again is of use without keys too.
    [/ \((?!.*again)(Tab|[^A ]) [^()]*\.\)$/, ""],
    [/^Choose a letter from the list, or press Escape\.$/, "Choose from the list, or close it."],
];

/** @type {Rewordings} */
const PROMPTS = [
    [/ \(Enter: (.*); Tab: another\)$/, " (Target: $1)"],
    [/ \((Escape cancels|Tab: next|y\/n)[^()]*\)$/, ""],
    [/ ?(Escape|Any key) closes this\.$/, ""],
    [/ Arrows pan, m goes back\.$/, ""],
    [/^A letter /, "A tap "],
    [/^( *)Escape /, "$1× "],
];

export const isTouchScreen = () => matchMedia("(pointer: coarse)").matches;

/** @param {Rewordings} rewordings */
const onTouchScreen = rewordings => (/** @type {string} */ text) =>
    isTouchScreen() ? rewordings.reduce((result, [pattern, replacement]) => result.replace(pattern, replacement), text) : text;

export const messageForDevice = onTouchScreen(MESSAGES);
export const promptForDevice = onTouchScreen(PROMPTS);
