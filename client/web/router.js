// Ties pages to addresses, so that each can be shared, and Back and Forward work.

/**
 * @typedef {object} Visit
 * @property {AbortSignal} signal aborts when the page is left
 * @property {string} subject the name or the game in the address
 * @property {URLSearchParams} query
 * @property {any} wish what the last page asked of this one; no address can hold it, and a reload forgets it
 */

/** @typedef {[path: RegExp, show: (visit: Visit) => void][]} Pages the first that matches is shown; its group is the subject */

/** @type {Pages} */
let pages = [];
let visit = new AbortController();

/** Leaves the page for another, and the address as it is. @param {(visit: Visit) => void} show @param {Partial<Visit>} [details] */
export function showInstead(show, details) {
    visit.abort();
    visit = new AbortController();
    show({ signal: visit.signal, subject: "", query: new URLSearchParams(location.search), wish: undefined, ...details });
}

/** @param {unknown} [wish] */
export function reopen(wish) {
    for (const [path, show] of pages) {
        const match = path.exec(location.pathname);
        if (match) return showInstead(show, { subject: match[1], wish });
    }
}

/** @param {string} address @param {{wish?: unknown, replaces?: boolean}} [how] */
export function go(address, { wish, replaces = address === location.pathname + location.search } = {}) {
    history[replaces ? "replaceState" : "pushState"](null, "", address);
    scrollTo(0, 0);
    reopen(wish);
}

/** @param {MouseEvent} event */
function followLink(event) {
    const link = /** @type {Element} */ (event.target).closest("a");
    if (link?.origin !== location.origin || link.download || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(link.pathname + link.search);
}

/** @param {Pages} table */
export function route(table) {
    pages = table;
    addEventListener("popstate", () => reopen());
    addEventListener("click", followLink);
    reopen();
}
