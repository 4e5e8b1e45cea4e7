// The picture on the front page while nobody is playing, as a keyframe.

import { MESSAGE } from "../net/link.js";

const ROWS = [
    "            ╔═════════╗",
    '╔══════╗    ║""·····☼·║',
    '║·!··≈≈║    ║"·●···●··║',
    "║···≈≈≈║ ▒▒▒╬····D··*·║",
    "║·····≈║ ▒  ║··@······║",
    "║·?····╬▒▒  ║··●···●,·║",
    '╚══╬═══╝    ║·)·····""║',
    "   ▒        ╚═════■═══╝",
    "   ▒▒▒▒  ╔════╗        ",
    "      ▒▒▒╬··≡·║        ",
    "         ╚════╝        ",
];

/** @type {Record<string, number>} */
const STYLES = { "·": 7, "●": 15, '"': 2, "≈": 12, "!": 13, "?": 15, D: 9, "*": 11, ",": 13, ")": 14, "■": 11 };
const BROWN = 3;

const cells = ROWS.flatMap((row, y) => [...row].flatMap((glyph, x) => [x, y, STYLES[glyph] ?? BROWN, glyph]));

export const VIGNETTE = [MESSAGE.frame, 0, 15, 4, cells, { size: [ROWS[0].length, ROWS.length] }];
