// A panel of the server's, with a button for each line that can be chosen.

import { find, make, refill } from "../dom.js";
import { textStyle } from "../map/palette.js";
import { icon } from "../map/sprites.js";
import { keyCap } from "./actions.js";
import { promptForDevice } from "./wording.js";

/** @typedef {import("../net/screen.js").Choice} Choice @typedef {import("../net/screen.js").Panel} Panel */

export const TOUCH_HELP = "Tap a place to go there, and a monster to attack. Hold to look. Drag and pinch to see more.";

/** How a line names its key: "a) ", or the key and some spaces. */
const KEY_PREFIX = /^(.\) |\S+\s+$)/;

/** @param {[text: string, style: number]} span */
const spanOf = ([text, style]) => make("span", { style: textStyle(style) }, text);

/**
 * @param {Panel} panel @param {Choice[]} choices @param {(choice: Choice) => void} choose
 * @param {import("../net/screen.js").Item[]} [pack] whose items get their pictures
 */
export function panelLines({ lines }, choices, choose, pack = []) {
    return lines.map((spans, index) => {
        const choice = choices.find(({ line }) => line === index + 1);
        const isKeyed = spans.length === 2 && /^ {2}.* $/.test(spans[0][0]);
        if (!choice) return make(isKeyed ? "p.keyed" : "p", {}, ...spans.map(spanOf));
        const item = pack.find(({ letter, name }) => letter === choice.key && choice.label.includes(name));
        const label = spans.map(([text, style], i) => spanOf([i ? text : text.replace(KEY_PREFIX, ""), style]));
        return make("button", { onclick: () => choose(choice) }, keyCap(choice), item && icon(item), make("span", {}, ...label));
    });
}

/** Other panels may hold a player's own words, which stay as they are. @param {Panel} panel @returns {Panel} */
function forDevice(panel) {
    if (panel.title !== "Help") return panel;
    return { ...panel, lines: panel.lines.map(spans => spans.map(([text, style]) => [promptForDevice(text), style])) };
}

/** @param {import("./stage.js").Stage} stage @param {import("../net/screen.js").Question} question */
export function showPanel(stage, { panel, prompt, choices, isInPanel }) {
    const element = find("#panel");
    const { map, screen } = stage;
    const isEnding = Boolean(screen.end) && panel?.title === screen.panel?.title;
    const subtitle = isInPanel && !isEnding && prompt && promptForDevice(prompt);
    element.hidden = !panel;
    element.dataset.title = panel?.title;
    element.classList.toggle("aside", !isInPanel);
    const isNew = refill(element, panel && [panel, choices, subtitle], () => (panel ? [
        make("h2", {}, panel.title, subtitle && make("small", {}, subtitle)),
        isInPanel && !screen.end && make("button.close", { "aria-label": "Close", "data-press": "escape" }, "×"),
        isEnding && !stage.isPlaying && make("button.close", { "aria-label": "Close", "data-tool": "uncover" }, "×"),
        make("div.lines", {},
            panel.title === "Help" && make("p.for-touch", {}, TOUCH_HELP, " Pack uses items, and More has the other commands."),
            ...panelLines(forDevice(panel), choices, ({ key, mods }) => stage.choose([key], mods), screen.pack)),
        isEnding && stage.isPlaying && make("nav.row", {},
            make("a.button", { href: `/replay/${screen.view.game}` }, "► Replay"),
            make("a.button", { href: `/game/${screen.view.game}` }, "Summary")),
    ] : []));
    if (!panel) return;
    if (isNew && panel.at_end) find("#panel .lines").lastElementChild?.scrollIntoView({ block: "nearest" });
    // It stands aside for the focus.
    element.dataset.side = screen.focus.x > map.camera.at.x ? "left" : "right";
}

/** Page Up and Page Down are the page's while a panel overflows. Returns whether it took the key. @param {string} key */
export function scrollPanel(key) {
    const direction = { pageup: -1, pagedown: 1 }[key];
    const lines = direction && document.querySelector("#panel .lines");
    if (!lines || lines.scrollHeight <= lines.clientHeight) return false;
    lines.scrollBy(0, direction * 0.85 * lines.clientHeight);
    return true;
}
