// The buttons under the map: the server's choices of the moment, and on a touch screen a pad to step with.

import { find, make, refill } from "../dom.js";

/** @typedef {import("./stage.js").Stage} Stage @typedef {import("../net/screen.js").Choice} Choice */

const [REPEAT_DELAY, REPEAT_INTERVAL] = [350, 130];

/** @type {Record<string, string>} */
const KEY_NAMES = { tab: "Tab", enter: "Enter", escape: "Esc", " ": "Space" };

/** A spectator has many keys. These get a button, and "More" lists the rest. @type {Record<string, Record<string, string>>} */
const SHORT_LISTS = {
    watch: { c: "Next hero", '"': "Chat", n: "Next game", b: "Replay", "?": "More" },
    guest: { c: "Next hero", r: "Chat", n: "Next game", b: "Replay", "?": "More" },
    replay: { c: "Next hero", p: "Back to your game", "?": "More" },
};

/** @param {Choice} choice */
export const keyCap = ({ key, mods }) => make("kbd", {}, (mods & 2 ? "Ctrl-" : "") + (KEY_NAMES[key] ?? key));

/**
 * Commands come and go, but a thumb should find the likeliest at the top, and Pack, Mark and More at the bottom.
 * @param {Choice[]} commands
 */
function inRows(commands) {
    const standing = commands.filter(({ key }) => ["i", "!", "="].includes(key));
    const others = commands.filter(choice => !standing.includes(choice));
    const lead = others.find(({ key }) => key === "x") ?? others[0];
    return [lead ? [lead] : [], others.filter(choice => choice !== lead), standing];
}

/** @param {Stage} stage @param {import("../net/screen.js").Question} question */
export function showActions(stage, { choices, isOpen, panel, wantsText }) {
    const { kind } = stage.screen.view;
    // A guest's way to the chat is by registering.
    const shortList = !isOpen && SHORT_LISTS[kind === "watch" && !stage.session.name ? "guest" : kind];
    const shown = choices
        .filter(({ key, line }) => key !== "click" && !(line && panel) && !wantsText && (!shortList || key in shortList))
        .map(choice => (shortList ? { ...choice, label: shortList[choice.key].replace("Chat", stage.session.chatLabel) } : choice))
        .filter(({ label }) => !shortList || label);
    const button = (/** @type {Choice} */ choice) =>
        make("button", { "data-key": choice.key, onclick: () => stage.choose([choice.key], choice.mods) }, keyCap(choice), choice.label);
    const rows = stage.isPlaying && !isOpen ? inRows(shown) : shown.map(choice => [choice]);
    refill(find("#actions"), rows, () => rows.map(row => row.length > 0 && make("div", {}, ...row.map(button))));
    stage.root.classList.toggle("asking", isOpen);
}

/** A button of the pad acts as it is touched, and repeats while it is held. @param {Stage} stage */
export function wirePad(stage) {
    const pad = find("#pad");
    const keyOf = (/** @type {Event} */ event) => /** @type {Element} */ (event.target).closest("button")?.value;
    let timer = 0;
    /** A held step ends at any news, so that it cannot play on into a fight. @param {string} key @param {number} delay */
    const repeat = (key, delay) => {
        const news = stage.screen.messages.at(-1);
        stage.press(key);
        timer = setTimeout(() => news === stage.screen.messages.at(-1) && repeat(key, REPEAT_INTERVAL), delay);
    };
    const stop = () => clearTimeout(timer);
    pad.onpointerdown = event => {
        const key = keyOf(event);
        stop();
        if (key) repeat(key, REPEAT_DELAY);
    };
    pad.onpointerup = pad.onpointercancel = pad.onpointerleave = stop;
    pad.oncontextmenu = event => event.preventDefault();
    // A screen reader or a keyboard clicks with no pointer.
    pad.onclick = event => {
        const key = keyOf(event);
        if (key && event.detail === 0) stage.press(key);
    };
    stage.signal.addEventListener("abort", stop);
}
