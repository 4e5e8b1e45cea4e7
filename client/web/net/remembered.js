// What this browser keeps between visits: a name and its token, never a password, and a few preferences.

/** Stands in where the browser allows no storage. @type {Map<string, any>} */
const meanwhile = new Map();

/** @param {string} name @param {"localStorage" | "sessionStorage"} [storage] @returns {any} */
export function recall(name, storage = "localStorage") {
    try {
        return JSON.parse(window[storage].getItem(`yendor.${name}`) ?? "null");
    } catch {
        return meanwhile.get(name) ?? null;
    }
}

/** @param {string} name @param {unknown} value */
export function remember(name, value) {
    try {
        localStorage.setItem(`yendor.${name}`, JSON.stringify(value));
    } catch {
        meanwhile.set(name, value);
    }
}

/** `yendor --web` puts a secret and a name after the #. They move from the address to this tab's own storage. */
export function takeInvitation() {
    const { key, name } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
    if (!key || !name) return;
    meanwhile.set("invitation", { key, name });
    try {
        sessionStorage.setItem("yendor.invitation", JSON.stringify({ key, name }));
        history.replaceState(null, "", location.pathname + location.search);
    } catch {
        // It stays in the address, for a reload to find.
    }
}

/** @returns {{key: string, name: string} | null} */
export const invitation = () => recall("invitation", "sessionStorage");
