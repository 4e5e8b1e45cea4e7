// Ties pages to addresses, so that each can be shared, and Back and Forward work.

/**
 * @typedef {object} Visit
 * @property {AbortSignal} signal aborts when the page is left
 * @property {string} subject the name or the game in the address
 * @property {URLSearchParams} query
 * @property {any} wish what the last page asked of this one; no address can hold it, and a reload forgets it
 */

/** @type {Record<string, (visit: Visit) => void>} */
let pages = {};
let visit = new AbortController();

/** @param {unknown} [wish] */
export function reopen(wish) {
    visit.abort();
    visit = new AbortController();
    const [, page, subject = ""] = location.pathname.split("/");
    const show = Object.hasOwn(pages, page) ? pages[page] : pages[""];
    show({ signal: visit.signal, subject, query: new URLSearchParams(location.search), wish });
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

/** @param {typeof pages} table each page by the first word of its path */
export function route(table) {
    pages = table;
    addEventListener("popstate", () => reopen());
    addEventListener("click", followLink);
    reopen();
}
