// The host's tournaments and each day's daily: their terms, the way in, and the standings.

import { figure, fill, find, make, refill, share, showTemplate } from "../dom.js";
import { go } from "../router.js";
import { changed, pageOf, showPager, showScoreTabs, tab } from "./scores.js";
import { connect, keepFresh, showFinished, showLive } from "./site.js";

/** @typedef {import("../router.js").Visit} Visit @typedef {import("../net/session.js").Session} Session */

const DAY_SECONDS = 24 * 60 * 60;

/** What is shown in place of the score, where that is not what counts. @type {Record<string, (row: any) => string>} */
const MERITS = {
    deepest: row => `level ${row.deepest}`,
    turns: row => (row.outcome === "won" ? `${row.turns.toLocaleString()} turns` : `level ${row.deepest}`),
};

/** In the visitor's own zone. @param {number} seconds */
const moment = seconds => new Date(1000 * seconds).toLocaleString(undefined,
    { weekday: "short", year: "numeric", month: "short", day: "numeric", hour: "numeric", minute: "2-digit", timeZoneName: "short" });

/** @param {number} seconds */
const dayOf = seconds => new Date(1000 * seconds).toISOString().slice(0, 10);

/** A row of the list "tournaments". A name may be used again, so one that is over goes by its id. @param {any} row */
export const tournamentCard = ({ name, id, title, state, timing, description, leader }) =>
    make(`a.button.dungeon.tournament.${state}`, { href: `/tournament/${state === "over" ? id : name}` },
        make("b", {}, title), make("span", {}, timing, leader && ` · ${leader} ${state === "over" ? "won" : "leads"}`),
        make("small", {}, description));

/** @param {Visit} visit */
export function showTournaments({ signal, query }) {
    showTemplate("list", "Tournaments");
    fill(find("h1"), "Tournaments");
    connect(signal, {
        async open(session) {
            await showScoreTabs(session, "tournaments");
            const { rows, hasMore } = await pageOf(session, query, "tournaments", {});
            fill(find("#cards"), ...rows.map(tournamentCard), !rows.length && "No tournament has been held here yet.");
            showPager(query, hasMore);
        },
    });
}

/** @param {any} tournament */
function wayIn({ name, state, tries, tries_used: used, playing, barred }) {
    if (playing) return make("a.button.primary", { href: "/play" }, "Go on with your try");
    if (state !== "open") return null;
    if (barred) return make("p", {}, barred);
    const next = tries === 1 ? "your one try" : `try ${used + 1}${tries ? ` of ${tries}` : ""}`;
    const label = used === undefined ? "Log in and play" : `Play ${next}`;
    return make("button.primary", { onclick: () => go("/play", { wish: { tournament: name } }) }, label);
}

/** @param {any} tournament */
function showTerms(tournament) {
    const { title, state, timing, description, opens, closes, invitation, spectators, rank } = tournament;
    const seal = { nobody: " Games stay sealed until the close.", finished: " Finish yours to see the others' games." }[String(spectators)];
    document.title = `${title} · Yendor`;
    fill(find("h1"), title, make(`small.${state}`, {}, timing));
    fill(find("#terms"), description, invitation && " By invitation.", state !== "over" && seal);
    fill(find("#figures"), figure(state === "coming" ? "Opens" : "Opened", moment(opens)),
        figure(state === "over" ? "Closed" : "Games must end by", moment(closes)), rank && figure("Your rank", String(rank)));
    refill(find("#entry"), tournament, () => [wayIn(tournament),
        make("button", { onclick: () => share(location.pathname + location.search) }, "Share")]);
}

/** @param {any} daily */
function daySwitches({ opens, state }) {
    const address = (/** @type {string} */ day) => `/tournament/daily?day=${day}`;
    const picker = /** @type {HTMLInputElement} */ (make("input", {
        type: "date", value: dayOf(opens), min: "2000-01-01", "aria-label": "The day",
        onchange: () => picker.value && picker.validity.valid && go(address(picker.value)),
    }));
    return [make("a.button", { href: address(dayOf(opens - DAY_SECONDS)), "aria-label": "The day before" }, "←"), picker,
        state === "over" && make("a.button", { href: address(dayOf(opens + DAY_SECONDS)), "aria-label": "The day after" }, "→")];
}

/** @param {Session} session @param {string} subject @param {URLSearchParams} query */
async function showState(session, subject, query) {
    const [tournament] = await session.list("tournaments", { tournament: subject, day: query.get("day"), name: session.name || null });
    const { id, name, state, ranking, bots } = tournament;
    const division = query.get("division") ?? "people";
    const { rows, hasMore } = await pageOf(session, query, "scores", { tournament: String(id), division });
    const games = state === "open" ? await session.list("games", { limit: 1000 }) : [];
    const divisionTab = (/** @type {string} */ each) => tab(each, changed(query, { division: each, page: "1" }), each === division);

    showTerms(tournament);
    showLive(find("#live"), games.filter(row => row.sealed && row.tournament === name), "");
    fill(find("#standing"), state === "over" ? "The result" : "Standings");
    refill(find("#tabs"), [id, bots > 0], () =>
        [...(name === "daily" ? daySwitches(tournament) : []), ...(bots ? ["people", "bots"].map(divisionTab) : [])]);
    showFinished(find("#finished"), rows, state === "over" ? "Nobody finished a try." : "Nobody has finished a try yet.", MERITS[ranking]);
    showPager(query, hasMore);
}

/** @param {Visit} visit */
export function showTournament({ signal, subject, query }) {
    showTemplate("tournament", subject);
    const session = connect(signal, { open: () => showState(session, subject, query) });
    keepFresh(signal, () => showState(session, subject, query));
}
