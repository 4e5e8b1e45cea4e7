// A player's page: what their games add up to, their best replays, and all the rest.

import { figure, fill, find, make, share, showTemplate, toast } from "../dom.js";
import { REQUEST } from "../net/link.js";
import { reopen } from "../router.js";
import { askForNewPassword, logOut } from "./account.js";
import { offer } from "./dialog.js";
import { showPageOf } from "./scores.js";
import { connect, showFinished, showLive } from "./site.js";

/** @param {number} seconds */
const duration = seconds => (seconds < 3600 ? `${Math.round(seconds / 60)} min` : `${Math.round(seconds / 3600).toLocaleString()} h`);

/** @param {any} career the row of the list "career" */
function showFigures({ games, other_games: others, wins, streak, best_streak: best, deepest, turns, seconds }) {
    const rate = (wins / games).toLocaleString(undefined, { style: "percent", maximumSignificantDigits: 3 });
    fill(find("#figures"),
        figure("Games", games.toLocaleString(), others > 0 && `and ${others.toLocaleString()} not counted`),
        figure("Wins", wins.toLocaleString(), wins > 0 && rate),
        figure("Streak", String(streak), best > 0 && `at best ${best}`),
        figure("Deepest level", deepest ? String(deepest) : "–"),
        figure("Played", duration(seconds), `${turns.toLocaleString()} turns`));
}

/** @param {{cause: string, deaths: number}[]} killers */
function showKillers(killers) {
    const row = (/** @type {typeof killers[0]} */ { cause, deaths }) =>
        make("li", {}, make("i", { style: { width: `${(100 * deaths) / killers[0].deaths}%` } }),
            make("span", {}, cause), make("b", {}, deaths.toLocaleString()));
    fill(find("#killers"), ...killers.map(row), !killers.length && make("li.none", {}, "Nothing has killed them yet."));
}

/** @param {number[]} counts of the games that got as far as each level, and no further */
function showDepths(counts) {
    const most = Math.max(...counts);
    const column = (/** @type {number} */ count, /** @type {number} */ index) => {
        const title = `Level ${index + 1}: ${count.toLocaleString()} ${count === 1 ? "game" : "games"}`;
        return make("li", { title, "aria-label": title }, make("i", { style: { height: `${(100 * count) / most}%` } }),
            make("small", {}, (counts.length <= 13 || index % 5 === 4 || index === 0) && String(index + 1)));
    };
    fill(find("#depths"), ...counts.map(column));
}

/** @param {any} career */
function showCareer(career) {
    document.title = `${career.name} · Yendor`;
    fill(find("h1"), career.name,
        make("small", {}, career.bot && "A bot. ", `Here since ${new Date(1000 * career.created).toLocaleDateString()}`));
    showFigures(career);
    showKillers(career.killers);
    showDepths(career.depths);
    showFinished(find("#best"), career.best, "");
    find("#charts").hidden = career.games === 0;
    find("#replays").hidden = career.best.length === 0;
}

/** @param {import("../net/session.js").Session} session @param {boolean} bot what the account would become */
function offerToDeclare(session, bot) {
    const company = bot ? "bots" : "people";
    const declare = () => session.ask(REQUEST.account, { bot }).then(() => reopen(), error => toast(error.message));
    offer(bot ? "Does a program play here?" : "Does a person play here?",
        `Games that end from now on would be ranked with ${company}. Earlier ones stay where they are.`,
        { Cancel: () => {}, [`Rank me with ${company}`]: declare });
}

/** @param {import("../router.js").Visit} visit */
export function showPlayer({ signal, query, subject: name }) {
    showTemplate("player", name);
    fill(find("h1"), name);
    connect(signal, {
        async open(session) {
            const isTheirs = (/** @type {{name: string}} */ other) => other.name.toLowerCase() === name.toLowerCase();
            const [career] = await session.list("career", { name });
            showCareer(career);
            await showPageOf(session, query, "scores", { name });
            showLive(find("#live"), (await session.list("games", { limit: 1000 })).filter(isTheirs), "");
            const isOwn = isTheirs(session);
            fill(find("#tabs"), isOwn && make("a.button.primary", { href: "/play" }, "Play"),
                make("button", { onclick: () => share(`/player/${career.name}`) }, "Share"),
                isOwn && session.hasPasswords && make("button", { onclick: () => askForNewPassword(session) }, "Change password"),
                isOwn && make("button", { onclick: () => offerToDeclare(session, !career.bot) },
                    career.bot ? "I am a person" : "I am a bot"),
                isOwn && make("button", { onclick: logOut }, "Log out"));
        },
    });
}
