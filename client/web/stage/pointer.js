// A mouse or fingers on the map: a tap acts, a long press tells, a drag pans, and a pinch or the wheel zooms.

import { find } from "../dom.js";

const DRAG_PIXELS = 10;
const LONG_PRESS_MILLISECONDS = 380;

/** @param {PointerEvent} a @param {PointerEvent} b */
const gap = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/** @param {import("./stage.js").Stage} stage */
export function wirePointer(stage) {
    const { map, hover } = stage;
    const canvas = find("#map");
    /** Where each pointer that is down was last. @type {Map<number, PointerEvent>} */
    const down = new Map();
    /** @type {"tap" | "hold" | "drag"} */
    let gesture = "tap";
    let holdTimer = 0;

    canvas.onpointerdown = event => {
        if (event.button !== 0) return;
        canvas.setPointerCapture(event.pointerId);
        down.set(event.pointerId, event);
        gesture = down.size > 1 ? "drag" : "tap";
        clearTimeout(holdTimer);
        if (event.pointerType === "mouse" || gesture !== "tap") return;
        holdTimer = setTimeout(() => {
            gesture = "hold";
            hover.showAt(map.cellAt(event));
        }, LONG_PRESS_MILLISECONDS);
    };

    canvas.onpointermove = event => {
        const last = down.get(event.pointerId);
        if (!last || gesture === "hold") return hover.showAt(map.cellAt(event));
        if (gesture === "tap" && gap(last, event) < DRAG_PIXELS) return;
        gesture = "drag";
        clearTimeout(holdTimer);
        hover.hide();
        const other = [...down.values()].find(each => each !== last);
        if (other) stage.zoomBy(Math.max(1, gap(other, event)) / Math.max(1, gap(other, last)));
        else map.pan(event.clientX - last.clientX, event.clientY - last.clientY);
        down.set(event.pointerId, event);
    };

    canvas.onpointerup = canvas.onpointercancel = event => {
        const start = down.get(event.pointerId);
        down.delete(event.pointerId);
        clearTimeout(holdTimer);
        if (!start || gesture !== "tap" || event.type !== "pointerup") return;
        // A tap that puts a card or the drawer away should not also send the hero off.
        if (stage.root.classList.contains("drawer-open")) stage.root.classList.remove("drawer-open");
        else if (event.pointerType !== "mouse" && map.pointed) hover.hide();
        else stage.point("click", map.cellAt(start));
    };

    canvas.onpointerleave = event => event.pointerType === "mouse" && hover.hide();

    canvas.oncontextmenu = event => {
        event.preventDefault();
        if (!down.size && gesture !== "hold") stage.point("inspect", map.cellAt(event));
    };

    canvas.addEventListener("wheel", event => {
        event.preventDefault();
        stage.zoomBy(2 ** (-Math.sign(event.deltaY) * Math.min(0.2, Math.abs(event.deltaY) / 300)));
    }, { passive: false });
}
