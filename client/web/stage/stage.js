// The stage shows a view: the map, and all that stands around it. Its parts send their keys through `press`.

import { fill, find, refill, share, showTemplate, toast } from "../dom.js";
import { MapView } from "../map/view.js";
import { recall, remember } from "../net/remembered.js";
import { questionOf } from "../net/screen.js";
import { offerPartyLink } from "../pages/dialog.js";
import { showActions, wirePad } from "./actions.js";
import { Hover } from "./hover.js";
import { Keyboard } from "./keyboard.js";
import { Log } from "./log.js";
import { TOUCH_HELP, showPanel } from "./panel.js";
import { wirePointer } from "./pointer.js";
import { Prompt } from "./prompt.js";
import { showSidebar } from "./sidebar.js";
import { Timeline } from "./timeline.js";
import { isTouchScreen } from "./wording.js";

/** @typedef {import("../net/screen.js").Point} Point */

const ZOOM_STEP = 1.25;
/** After this many milliseconds a key counts as answered, so that no miscount can leave the buttons dead. */
const ANSWER_PATIENCE = 3000;

const PARTY_STATES = ["awaited", "waiting", "standing-by", "stairs", "away", "fallen"];

export class Stage {
    /** The step that the player has been shown, which is not always the last to have come. */
    #seen = 0;
    #depth = 0;
    #isDue = false;
    /** Keys that the server has yet to answer. Each gets an overlay, an error or a step of a frame. */
    #unanswered = 0;
    #answeredStep = 0;
    #pressedAt = 0;
    /** Whether the buttons on show are from before the last key. */
    #isStale = false;
    /** The ending, once a spectator has closed it. @type {import("../net/screen.js").Panel | null} */
    #closedPanel = null;

    /** @param {import("../net/session.js").Session} session @param {AbortSignal} signal */
    constructor(session, signal) {
        showTemplate("stage", "");
        this.session = session;
        this.screen = session.screen;
        this.signal = signal;
        this.root = find("#stage");
        this.map = new MapView(find("#map"), session.screen, signal);
        this.map.zoom = recall("zoom") ?? 1;
        this.map.isLettered = recall("letters") ?? false;
        this.log = new Log();
        this.hover = new Hover(this);
        this.prompt = new Prompt(this);
        this.timeline = new Timeline(this);
        this.keyboard = new Keyboard(this);
        wirePointer(this);
        wirePad(this);
        this.#wireTools();
        addEventListener("resize", () => this.#showSoon(), { signal });
    }

    get question() {
        const question = questionOf(this.screen, this.session.overlay);
        if (question.panel === this.#closedPanel) question.panel = null;
        // An ended game's own prompt is for its player alone.
        if (this.screen.end) question.prompt = this.session.overlay.prompt;
        return question;
    }

    get isPlaying() {
        return this.screen.view.kind === "play";
    }

    get #isWaiting() {
        return this.#isStale && performance.now() - this.#pressedAt < ANSWER_PATIENCE;
    }

    /** A key that is pressed while the link is down is dropped. @param {string} key @param {number} [mods] @param {Point} [at] */
    press(key, mods = 0, at) {
        this.hover.hide();
        this.root.classList.remove("drawer-open");
        if (!this.session.isReady) return;
        this.prompt.release();
        this.#unanswered = this.#isWaiting ? this.#unanswered + 1 : 1;
        this.#pressedAt = performance.now();
        this.#isStale = true;
        this.session.sendKey(key, mods, { seen: this.#seen, at: at && [at.x, at.y] });
    }

    /**
     * For a button, whose keys would mean something else to any question but the one on show.
     * @param {string[]} keys @param {number} [mods]
     */
    choose(keys, mods) {
        if (!this.#isWaiting) for (const key of keys) this.press(key, mods);
    }

    /** @param {"click" | "inspect"} key @param {Point | null} cell */
    point(key, cell) {
        const { choices, isInPanel } = this.question;
        if (!this.isPlaying || !choices.length) return;
        if (isInPanel && !this.screen.end) this.press("escape");
        else if (cell) this.press(key, 0, cell);
    }

    /** @param {number} factor */
    zoomBy(factor) {
        this.map.zoom *= factor;
        remember("zoom", this.map.zoom);
    }

    /** @param {import("../net/screen.js").News} news */
    takeFrame(news) {
        this.map.update(news);
        const isFriends = Boolean(this.session.overlay.party) && !this.#unanswered && !news.isKeyframe;
        this.log.takeMessages(news, this.screen, !isFriends);
        if (!isFriends) this.hover.hide();
        this.#takeAnswer(news.isKeyframe ? Infinity : Math.max(1, this.screen.step - this.#answeredStep));
        this.#answeredStep = this.screen.step;
    }

    /** @param {[name: string, text: string][]} chat */
    takeOverlay(chat) {
        this.log.takeChat(chat, this.screen.friends);
        this.#takeAnswer();
    }

    /** @param {string} text */
    takeRefusal(text) {
        toast(text);
        this.#takeAnswer();
    }

    #takeAnswer(keys = 1) {
        this.#unanswered = Math.max(0, this.#unanswered - keys);
        this.#showSoon();
    }

    #showSoon() {
        if (!this.#isDue) requestAnimationFrame(() => this.signal.aborted || this.#show());
        this.#isDue = true;
    }

    #show() {
        const { screen, question, root } = this;
        const { kind, name } = screen.view;
        this.#isDue = false;
        this.#isStale = this.#unanswered > 0;
        if (!screen.width) return;
        this.#seen = screen.step;
        Object.assign(root.dataset, { kind, step: screen.step, outcome: screen.end?.outcome ?? "" });
        const partyState = PARTY_STATES.find(state => screen.vitals.conditions?.includes(state)) ?? "";
        // Seconds count in a shared fight, so whose move it is stands over the map. It is the status line's first flag.
        const words = partyState && !screen.end ? screen.status.find(([label]) => !label)?.[1] : "";
        Object.assign(find("#world").dataset, { state: partyState, words });
        root.classList.toggle("peril", partyState !== "fallen" && 3 * screen.vitals.hp < screen.vitals.max_hp);
        const title = name ? `${name}, level ${screen.vitals.depth} · Yendor` : "Yendor";
        if (document.title !== title) document.title = title;
        // After three spaces a notice lists keys, which are buttons here.
        fill(find("#notice"), !this.session.overlay.replay && this.session.overlay.notice?.split("   ")[0]);
        find("#invite").hidden = !this.session.overlay.party || Boolean(screen.end);
        refill(find(`[data-press='"']`), this.session.chatLabel, () => [this.session.chatLabel]);
        find("#letters").ariaPressed = String(this.map.isLettered);
        showSidebar(this);
        showActions(this, question);
        showPanel(this, question);
        this.prompt.show(question);
        this.timeline.show();
        this.log.show();
        this.#announceDepth();
        this.#teachTouch();
    }

    #teachTouch() {
        if (!this.isPlaying || !isTouchScreen() || recall("taught")) return;
        remember("taught", true);
        toast(TOUCH_HELP);
    }

    #announceDepth() {
        const { depth } = this.screen.vitals;
        if (!depth || depth === this.#depth) return;
        this.#depth = depth;
        fill(find("#banner"), `Depth ${depth}`);
        find("#banner").animate({ opacity: [0, 1, 1, 0], offset: [0, 0.1, 0.6, 1] }, 1800);
    }

    #wireTools() {
        /** @type {Record<string, () => void>} */
        const tools = {
            "zoom-in": () => this.zoomBy(ZOOM_STEP),
            "zoom-out": () => this.zoomBy(1 / ZOOM_STEP),
            letters: () => this.#toggleLetters(),
            drawer: () => this.#toggleDrawer(),
            uncover: () => this.#uncover(),
            keyboard: () => this.keyboard.raise(),
            invite: () => offerPartyLink(String(this.session.overlay.party)),
            share: () => share(this.#addressToShare()),
        };
        this.root.addEventListener("click", ({ target }) => {
            const { tool, press } = /** @type {HTMLElement} */ (target).closest("button")?.dataset ?? {};
            if (tool) tools[tool]();
            // The timeline's keys mean the same however often they come.
            if (press && this.session.overlay.replay) this.press(press);
            else if (press) this.choose([press]);
        });
    }

    #toggleDrawer() {
        this.root.classList.toggle("drawer-open");
        this.#showSoon();
    }

    #uncover() {
        this.#closedPanel = this.screen.panel;
        this.#showSoon();
    }

    #toggleLetters() {
        this.map.isLettered = !this.map.isLettered;
        remember("letters", this.map.isLettered);
        this.#showSoon();
    }

    #addressToShare() {
        const { view, step, end } = this.screen;
        const hero = this.screen.friends.length ? `hero=${view.name}` : "";
        if (view.kind === "replay") return `/replay/${view.game}?step=${step}${hero && `&${hero}`}`;
        return end ? `/game/${view.game}${hero && `?${hero}`}` : `/watch/${view.name}`;
    }
}
