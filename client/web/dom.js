// Builds the page's elements. Text only ever goes in as text, so nothing that a user wrote can become markup.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @param {string} kind a tag and its classes, as "button.primary"
 * @param {Record<string, any>} [properties] those with a dash, and `role`, are attributes; `style` is a map
 * @param {Child[]} children
 */
export function make(kind, properties = {}, ...children) {
    const [tag, ...classes] = kind.split(".");
    const element = document.createElement(tag);
    element.classList.add(...classes);
    for (const [name, value] of Object.entries(properties)) {
        if (name === "style") Object.assign(element.style, value);
        else if (name === "role" || name.includes("-")) element.setAttribute(name, value);
        else Object.assign(element, { [name]: value });
    }
    fill(element, ...children);
    return element;
}

/** @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
    element.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
}

/** One labelled value of a `dl`. @param {string} label @param {string} value @param {string | false} [aside] */
export function figure(label, value, aside = false) {
    return make("div", {}, make("dt", {}, label), make("dd", {}, value, aside && make("small", {}, aside)));
}

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/**
 * Fills an element afresh only if its `facts` have changed, so that a button stays put under a finger.
 * @param {Element} element @param {unknown} facts @param {() => Child[]} build
 */
export function refill(element, facts, build) {
    const signature = JSON.stringify(facts);
    if (shown.get(element) === signature) return false;
    shown.set(element, signature);
    fill(element, ...build());
    return true;
}

/** @param {string} selector @returns {HTMLElement} */
export function find(selector) {
    const element = document.querySelector(selector);
    if (!(element instanceof HTMLElement)) throw new Error(`The page has no ${selector}.`);
    return element;
}

/** Puts a fresh copy of one of index.html's templates on the page. @param {string} name @param {string} title */
export function showTemplate(name, title) {
    const template = /** @type {HTMLTemplateElement} */ (find(`#${name}-template`));
    fill(find("main"), template.content.cloneNode(true));
    document.body.dataset.page = name;
    document.title = title ? `${title} · Yendor` : "Yendor";
}

/** Tells something briefly, over whatever is on the page. @param {string} text */
export function toast(text) {
    const note = make("p", { onanimationend: () => note.remove() }, text);
    fill(find("#toasts"), note);
}

/** Offers an address for passing on. @param {string} path */
export async function share(path) {
    const url = location.origin + path;
    try {
        await navigator.clipboard.writeText(url);
        toast(`Copied ${url}`);
    } catch {
        prompt("The address to share:", url);
    }
}
