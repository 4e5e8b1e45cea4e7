// The three pages that put a game on the stage: playing, watching and replaying.

import { REQUEST, Refusal } from "../net/link.js";
import { recall, remember } from "../net/remembered.js";
import { go, reopen } from "../router.js";
import { Stage } from "../stage/stage.js";
import { askForNewPassword, askToLogIn } from "./account.js";
import { offer, offerPartyLink } from "./dialog.js";
import { connect, listDungeons, numberIn } from "./site.js";

/** @typedef {import("../router.js").Visit} Visit @typedef {import("../net/session.js").Session} Session */

/** A key can lead to another game, and the address follows. A reload resumes the game in its state. @param {Session} session */
function keepAddress({ screen: { view }, overlay }) {
    const play = overlay.party ? `/party/${overlay.party}` : "/play";
    const path = { play, watch: `/watch/${view.name}`, replay: `/replay/${view.game}` }[view.kind];
    if (!path) return;
    const query = new URLSearchParams(path === location.pathname ? location.search : "");
    if (view.kind === "replay" && overlay.hasOtherHeroes) query.set("hero", String(view.name));
    const address = query.size ? `${path}?${query}` : path;
    if (address !== location.pathname + location.search || history.state?.game !== view.game)
        history.replaceState({ game: view.game }, "", address);
}

/** @param {Refusal} refusal */
function leave({ code, message }) {
    if (code === "left") go("/");
    else offer(code === "replaced" ? "Playing elsewhere" : "The way is shut", message,
        { "To the front page": () => go("/"), [code === "replaced" ? "Play here" : "Try again"]: () => reopen() });
}

/** @param {AbortSignal} signal @param {(session: Session) => Promise<unknown>} openFirst */
function showView(signal, openFirst) {
    const session = connect(signal, {
        open: () => (session.screen.view.game ? openAgain(session) : openFirst(session)),
        onFrame(news) {
            if (news.isKeyframe) keepAddress(session);
            stage.takeFrame(news);
        },
        onOverlay({ chat, ask }) {
            keepAddress(session);
            stage.takeOverlay(chat);
            if (ask === "password") askForNewPassword(session);
            else if (ask) askToLogIn(session, ask === "register", "chat", () => stage.press('"'));
        },
        onKeyRefused: text => stage.takeRefusal(text),
        onEnd: leave,
    });
    const stage = new Stage(session, signal);
}

/** @param {Session} session */
function openAgain(session) {
    const { view, step } = session.screen;
    if (view.kind === "play") return resume(session, Number(view.game));
    const hero = new URLSearchParams(location.search).get("hero");
    if (view.kind === "replay") return session.ask(REQUEST.replay, view.game, { step, hero });
    return watch(session, String(view.name));
}

/** By its number, or a game that has ended meanwhile would give way to a new one. @param {Session} session @param {number} game */
async function resume(session, game) {
    try {
        await session.ask(REQUEST.play, { game });
    } catch (error) {
        const { code } = /** @type {Refusal} */ (error);
        if (code === "not_found") go(`/game/${game}`, { replaces: true });
        else if (code === "state") go("/play");
        else throw error;
    }
}

/** A player who is away may come back, so that is a passing trouble. @param {Session} session @param {string} name */
async function watch(session, name) {
    try {
        await session.ask(REQUEST.watch, name);
    } catch (error) {
        throw /** @type {Refusal} */ (error).code === "not_found" ? new Refusal("unavailable", `${name} is not playing just now.`) : error;
    }
}

/** @param {Session} session @param {Record<string, any>} [wish] the fields of a play request */
async function start(session, wish) {
    const names = (await listDungeons(session)).map(row => row.name);
    const usual = names.find(name => name === recall("dungeon")) ?? names[0];
    const { resumed, party } = await session.ask(REQUEST.play, wish ?? { dungeon: usual });
    if (wish?.dungeon && !resumed) remember("dungeon", wish.dungeon);
    if (wish?.new_party) offerPartyLink(party);
    if (wish && resumed && !party)
        offer("You have a game going on", "A new game would end this one for good.",
            { "Go on with it": () => {}, "Give it up": () => go("/play", { wish: { ...wish, new: true } }) });
}

/** @param {Visit} visit */
export function showPlay({ signal, wish }) {
    showView(signal, async session => {
        const isNew = session.allows.registration;
        const purpose = wish?.party ? "join the party" : "play";
        if (!session.name) askToLogIn(session, isNew, purpose, () => reopen(wish), () => go("/", { replaces: true }));
        else if (history.state?.game) await resume(session, history.state.game);
        else await start(session, wish);
    });
}

/** @param {Visit} visit */
export function showWatch({ signal, subject }) {
    showView(signal, session => watch(session, subject));
}

/** @param {Visit} visit */
export function showReplay({ signal, subject, query }) {
    const step = query.get("step");
    const fields = { step: step ? numberIn(step) : null, hero: query.get("hero") };
    showView(signal, session => session.ask(REQUEST.replay, numberIn(subject), fields));
}
