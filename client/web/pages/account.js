// Registering, logging in and changing a password, by real forms that a password manager can read.

import { fill, make, toast } from "../dom.js";
import { remember } from "../net/remembered.js";
import { go } from "../router.js";
import { ANSWERED, openDialog } from "./dialog.js";

/** @typedef {import("../net/session.js").Session} Session */

const NAME = {
    name: "username", autocomplete: "username", autocapitalize: "none", spellcheck: false, maxLength: 20,
    pattern: "[A-Za-z][A-Za-z0-9_\\-]*", title: "A letter, and then letters, digits, _ or -",
};
const CODE = { name: "invitation", autocomplete: "off", autocapitalize: "characters", spellcheck: false, placeholder: "XXXX-XXXX-XXXX" };

/** @param {string} label @param {object} properties */
const field = (label, properties) => make("label", {}, label, make("input", { required: true, ...properties }));

/** @param {string} label @param {"current-password" | "new-password"} name */
const passwordField = (label, name) => field(label, { type: "password", name, autocomplete: name });

/**
 * @param {import("../dom.js").Child[]} fields @param {string} action
 * @param {(values: Record<string, string>) => Promise<void>} submit what it throws is shown in the form
 */
function form(fields, action, submit) {
    const problem = make("p.problem", { role: "alert" });
    const button = make("button.primary", {}, action);
    const element = /** @type {HTMLFormElement} */ (make("form", { method: "post" }, ...fields, problem, button));
    element.onsubmit = async event => {
        event.preventDefault();
        button.toggleAttribute("disabled", true);
        try {
            await submit(Object.fromEntries([...new FormData(element)].map(([name, value]) => [name, String(value)])));
        } catch (error) {
            fill(problem, /** @type {Error} */ (error).message);
        }
        button.toggleAttribute("disabled", false);
    };
    return element;
}

/**
 * @param {Session} session @param {boolean} isNew @param {string} purpose as "play" @param {() => void} onDone
 * @param {string} code an invitation's
 */
export function loginForm(session, isNew, purpose, onDone, code = "") {
    const { hasPasswords } = session;
    const secret = isNew ? "new-password" : "current-password";
    const needsCode = isNew && !session.allows.registration;
    const fields = [
        field(isNew ? "Choose a name" : "Name", NAME), hasPasswords && passwordField("Password", secret),
        needsCode && field("Invitation code", { ...CODE, value: code, required: hasPasswords }),
    ];
    const action = hasPasswords ? `${isNew ? "Register" : "Log in"} and ${purpose}` : "Begin";
    const element = form(fields, action, async values => {
        await session.logIn(values.username, { password: values[secret], register: isNew, invitation: values.invitation || undefined });
        onDone();
    });
    const turn = () => {
        const other = loginForm(session, !isNew, purpose, onDone, code);
        const [from, to] = [element, other].map(each => /** @type {HTMLInputElement} */ (each.elements[0]));
        to.value = from.value;
        element.replaceWith(other);
        to.focus();
    };
    const otherwise = isNew ? "I have an account" : session.allows.registration ? "I am new here" : "I have an invitation";
    if (hasPasswords) element.append(make("button.link", { type: "button", onclick: turn }, otherwise));
    return element;
}

/** @param {Session} session @param {boolean} isNew @param {string} purpose @param {() => void} onDone @param {() => void} [onDismiss] */
export function askToLogIn(session, isNew, purpose, onDone, onDismiss) {
    // A reconnect asks again.
    if (document.querySelector("dialog[open] form")) return;
    const dialog = openDialog("Who goes there?", [loginForm(session, isNew, purpose, () => {
        dialog.close(ANSWERED);
        onDone();
    })], onDismiss);
}

/** @param {Session} session */
export function askForNewPassword(session) {
    const fields = [
        make("input", { ...NAME, value: session.name, hidden: true }),
        passwordField("Present password", "current-password"),
        passwordField("New password", "new-password"),
    ];
    const dialog = openDialog("Change your password", [form(fields, "Change it", async values => {
        await session.changePassword(values["current-password"], values["new-password"]);
        dialog.close();
        toast("Changed. Your other machines are logged out.");
    })]);
}

export function logOut() {
    remember("login", null);
    go("/");
}
