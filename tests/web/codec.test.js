// The page's codec and Screen against protocol/vectors.json.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Decoder, encode } from "../../client/web/net/msgpack.js";
import { Overlay, Screen } from "../../client/web/net/screen.js";

const vectors = JSON.parse(readFileSync(new URL("../../protocol/vectors.json", import.meta.url), "utf8"));
const [FRAME, OVERLAY] = [34, 36];

/** As the vectors write a value. */
const asJson = value => JSON.parse(JSON.stringify(value, (_, part) =>
    (typeof part === "bigint" ? Number(part) : part instanceof Uint8Array ? { bin: Buffer.from(part).toString("hex") } : part)));

const rowsOf = list => list.map(Object.values);
const withoutEmpty = parts => Object.fromEntries(Object.entries(parts).filter(([, part]) => part && Object.keys(part).length));
/** The page may keep members that it does not know; it only never reads them. */
const only = (known, record) => Object.fromEntries(Object.keys(known ?? record).map(name => [name, record[name]]));

function describeScreen(screen, expected) {
    const { step, focus, view, width, height, status, prompt, panel, end } = screen;
    const lines = cells => Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width));
    return asJson({
        step, view, status, prompt, panel, end,
        focus: [focus.x, focus.y],
        rows: lines(screen.glyphs).map(row => row.join("")),
        styles: lines(screen.styles),
        messages: rowsOf(screen.messages),
        ...withoutEmpty({
            vitals: only(expected.vitals, screen.vitals),
            monsters: rowsOf(screen.monsters),
            places: rowsOf(screen.places),
            pack: screen.pack.map((item, i) => only(expected.pack?.[i], item)),
            choices: rowsOf(screen.choices),
        }),
    });
}

for (const { name, steps } of vectors)
    test(name, () => {
        const [screen, overlay, chat] = [new Screen(), new Overlay(), []];
        for (const step of steps) {
            const bytes = Uint8Array.from(step.bytes.split(" "), digits => parseInt(digits, 16));
            const decoder = new Decoder();
            const [message, ...more] = [...bytes].flatMap(byte => decoder.read(Uint8Array.of(byte)));
            assert.deepEqual(asJson([message, ...more]), [step.message]);
            if (step.from === "client") {
                if (!step.refused && !step.same_as) assert.deepEqual(encode(message), bytes);
            } else if (step.refused) {
                assert.throws(() => screen.apply(message));
            } else if (message[0] === FRAME) {
                screen.apply(message);
                assert.deepEqual(describeScreen(screen, step.screen), step.screen);
            } else if (message[0] === OVERLAY) {
                const { chat: lines, ask } = overlay.apply(message);
                const { notice, prompt, panel, choices } = overlay;
                chat.push(...lines);
                assert.deepEqual({ notice, chat, prompt, panel, ask, ...withoutEmpty({ choices: rowsOf(choices) }) }, step.overlay);
            }
        }
    });

test("a seed keeps all 64 bits", () => {
    const request = [3, { seed: 2n ** 64n - 1n }];
    assert.deepEqual(new Decoder().read(encode(request)), [request]);
});

test("what is not msgpack, or too deep, or too large, is refused", () => {
    assert.throws(() => new Decoder().read(Uint8Array.of(0xc1)));
    assert.throws(() => new Decoder().read(new Uint8Array(100).fill(0x91)));
    assert.throws(() => new Decoder().read(new Uint8Array(2 ** 20 + 1).fill(0xdb)));
});
