// The facts of a game: the hero's state, the party, what is in view, what is on the level, and the pack.

import { find, make, refill } from "../dom.js";
import { drawMinimap } from "../map/minimap.js";
import { textStyle } from "../map/palette.js";
import { icon } from "../map/sprites.js";

/** @typedef {import("./stage.js").Stage} Stage @typedef {import("../dom.js").Child} Child */

const THREATS = ["", "easy", "risky", "dangerous", "deadly"];
/** The status line's labels, in whole words. @type {Record<string, string>} */
const FIGURES = { Level: "Depth", Gold: "Gold", Str: "Strength", Arm: "Armour", Exp: "Hero level" };

/** @param {string} kind @param {number} share @param {Child[]} words */
function bar(kind, share, ...words) {
    const level = share < 1 / 3 ? "low" : share < 2 / 3 ? "half" : "high";
    return make(`div.bar.${kind}.${level}`, {}, make("i", { style: { width: `${Math.max(0, 100 * share)}%` } }), ...words);
}

/** @param {import("../net/screen.js").Screen} screen */
function heroOf({ vitals: { hp, max_hp: most, food, level, experience }, status }) {
    const figures = status.filter(([label]) => Object.hasOwn(FIGURES, label));
    const flags = status.filter(([label]) => !label);
    return [
        bar("health", hp / most, make("span", {}, hp > 0 && 3 * hp < most ? "Low health!" : "Health"), make("b", {}, `${hp}/${most}`)),
        bar("food", food / 100, make("span", {}, "Food"), make("b", {}, `${food}%`)),
        make("dl", {}, ...figures.map(([label, value, style]) =>
            make("div", { "data-label": label }, make("dt", {}, FIGURES[label]),
                make("dd", { style: style === 7 ? {} : textStyle(style) },
                    ...(label === "Exp" ? [`${level} `, make("small", {}, `(${experience} xp)`)] : [value]))))),
        make("p.flags", {}, ...flags.map(([, word, style]) => make("span", { style: textStyle(style) }, word))),
    ];
}

/** A click goes to the friend. @param {Stage} stage @param {import("../net/screen.js").Friend} friend */
function friendRow(stage, { seat, style, name, hp, max_hp: most, state }) {
    const goThere = () => stage.isPlaying && !stage.question.isOpen && stage.choose(["G", `${seat + 1}`]);
    return make("button", { onclick: goThere, "data-state": state, title: `Go to ${name}` },
        bar("friend", hp / most, make("b", { style: textStyle(style) }, `@ ${name}`),
            make("em", {}, state.replace("-", " ")), make("span", {}, `${hp}/${most}`)));
}

/** A row that stands for a cell of the map. @param {Stage} stage @param {import("../net/screen.js").Mark} mark @param {Child[]} words */
function markRow(stage, mark, ...words) {
    return make("button", {
        onclick: () => stage.point("click", mark),
        onpointerenter: (/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && stage.hover.showAt(mark),
        onpointerleave: () => stage.hover.hide(),
        oncontextmenu(/** @type {Event} */ event) {
            event.preventDefault();
            stage.point("inspect", mark);
        },
    }, icon(mark, stage.map.isLettered), ...words);
}

/** @param {Stage} stage @param {import("../net/screen.js").Monster} monster */
function monsterRow(stage, monster) {
    const { name, mood, health, threat } = monster;
    return markRow(stage, monster, make("span", {}, name, health > 0 && bar("thin", health / 100)),
        make("small", {}, make("b", { "data-threat": threat }, THREATS[threat]), mood));
}

/** Opens an item's card, or answers a question that offers it. @param {Stage} stage @param {import("../net/screen.js").Item} item */
function chooseItem(stage, { letter, name }) {
    const { isOpen, choices } = stage.question;
    if (!stage.isPlaying || stage.screen.end) return;
    const isOffered = choices.some(({ key, label }) => key === letter && label.includes(name));
    stage.choose(isOffered ? [letter] : isOpen ? ["escape", "i", letter] : ["i", letter]);
}

/** @param {Stage} stage @param {import("../net/screen.js").Item} item */
function itemRow(stage, item) {
    return make("button", { onclick: () => chooseItem(stage, item) }, icon(item), make("span", {}, item.name),
        make("small", {}, item.cursed && make("b", { "data-threat": 4 }, "cursed"), item.use && "in use"), make("kbd", {}, item.letter));
}

/** @param {Stage} stage */
export function showSidebar(stage) {
    const { screen } = stage;
    const { vitals, status, friends, monsters, places, pack, view } = screen;
    refill(find("#who"), view.name, () => [view.name]);
    refill(find("#hero"), [vitals, status, friends], () =>
        vitals.max_hp ? [...heroOf(screen), make("div", { id: "party" }, ...friends.map(friend => friendRow(stage, friend)))] : []);
    refill(find("#monsters"), [monsters, stage.map.isLettered], () => monsters.map(monster => monsterRow(stage, monster)));
    refill(find("#places"), places, () => places.map(place => markRow(stage, place, make("span", {}, place.name))));
    refill(find("#pack"), pack, () => pack.map(item => itemRow(stage, item)));
    drawMinimap(find("#minimap"), stage.map);
}
