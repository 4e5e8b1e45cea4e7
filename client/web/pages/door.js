// The way in for somebody who has an invitation, and all that a server for members shows before a login.

import { fill, find, make, showTemplate, toast } from "../dom.js";
import { Session } from "../net/session.js";
import { go, reopen } from "../router.js";
import { loginForm } from "./account.js";

/** @typedef {import("../router.js").Visit} Visit */

/** @param {AbortSignal} signal @param {string} heading @param {(session: Session) => import("../dom.js").Child} content */
function showGatehouse(signal, heading, content) {
    showTemplate("door", heading);
    fill(find("h1"), heading);
    const session = new Session(signal, {
        async open() {
            // A reconnect leaves what has been typed.
            if (!document.querySelector("#way-in form")) find("#way-in").append(content(session) || "");
        },
        onEnd({ code, message }) {
            if (code === "idle") reopen();
            else fill(find("#way-in"), make("p.problem", {}, message));
        },
    });
    session.addEventListener("change", () => fill(find("#trouble"), session.trouble));
}

/** It stands in for any page, and keeps its address, so that a link leads on after the login. @param {Visit} visit */
export function showDoor({ signal }) {
    showGatehouse(signal, "Members only", session => (session.isShutOut ? loginForm(session, false, "enter", reopen) : void reopen()));
}

/** The code comes after the #, which reaches no proxy's log. @param {Visit} visit */
export function showJoin({ signal }) {
    const enter = () => go("/", { replaces: true });
    showGatehouse(signal, "You are invited", session => {
        if (!session.name) return loginForm(session, true, "enter", enter, location.hash.slice(1));
        toast(`You are a member already, as ${session.name}.`);
        enter();
    });
}
