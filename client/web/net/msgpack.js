// As much of msgpack as the protocol needs. Integers past 2^53 are BigInts, and bin is a Uint8Array.

const MOST_BYTES = 1 << 20;
const MOST_DEPTH = 8;
const INCOMPLETE = Symbol("incomplete");

/** @param {unknown} value */
export function encode(value) {
    /** @type {number[]} */
    const bytes = [];
    write(bytes, value);
    return Uint8Array.from(bytes);
}

/** @param {number[]} out @param {any} value */
function write(out, value) {
    if (value === null || value === undefined) {
        out.push(0xc0);
    } else if (typeof value === "boolean") {
        out.push(value ? 0xc3 : 0xc2);
    } else if (typeof value === "number" || typeof value === "bigint") {
        if (value < 0) throw new RangeError("A request holds no negative number.");
        writeHead(out, value, 0, 128, { 1: 0xcc, 2: 0xcd, 4: 0xce, 8: 0xcf });
    } else if (typeof value === "string") {
        const text = new TextEncoder().encode(value);
        writeHead(out, text.length, 0xa0, 32, { 1: 0xd9, 2: 0xda, 4: 0xdb });
        for (const byte of text) out.push(byte);
    } else if (Array.isArray(value)) {
        writeHead(out, value.length, 0x90, 16, { 2: 0xdc, 4: 0xdd });
        for (const element of value) write(out, element);
    } else {
        const fields = Object.entries(value).filter(([, field]) => field !== undefined);
        writeHead(out, fields.length, 0x80, 16, { 2: 0xde, 4: 0xdf });
        for (const part of fields.flat()) write(out, part);
    }
}

/**
 * A number below `limit` is added to `base`. Any other follows the tag of the fewest bytes that hold it.
 * @param {number[]} out @param {number | bigint} number @param {number} base @param {number} limit
 * @param {Record<number, number>} tags
 */
function writeHead(out, number, base, limit, tags) {
    const whole = BigInt(number);
    if (whole < limit) {
        out.push(base + Number(whole));
        return;
    }
    const size = Object.keys(tags).map(Number).find(bytes => whole >> BigInt(8 * bytes) === 0n);
    if (!size) throw new RangeError("That number is too large.");
    out.push(tags[size]);
    for (let i = size - 1; i >= 0; i--) out.push(Number((whole >> BigInt(8 * i)) & 0xffn));
}

/** Reads values from a stream that arrives in any pieces. */
export class Decoder {
    #bytes = new Uint8Array();
    #at = 0;
    #utf8 = new TextDecoder("utf-8", { ignoreBOM: true });

    /** The values that `piece` completes. Throws if the stream is not msgpack. @param {Uint8Array} piece */
    read(piece) {
        const bytes = new Uint8Array(this.#bytes.length + piece.length);
        bytes.set(this.#bytes);
        bytes.set(piece, this.#bytes.length);
        this.#bytes = bytes;
        const values = [];
        let used = (this.#at = 0);
        try {
            for (; used < bytes.length; used = this.#at) values.push(this.#value(0));
        } catch (error) {
            if (error !== INCOMPLETE) throw error;
        }
        this.#bytes = bytes.subarray(used);
        if (this.#bytes.length > MOST_BYTES) throw new RangeError("A message is too large.");
        return values;
    }

    /** @param {number} depth @returns {any} */
    #value(depth) {
        if (depth > MOST_DEPTH) throw new RangeError("A message is too deep.");
        const tag = this.#unsigned(1);
        const sizeAfter = (/** @type {number} */ firstTag) => 1 << (tag - firstTag);
        if (tag < 0x80) return tag;
        if (tag < 0x90) return this.#map(tag - 0x80, depth);
        if (tag < 0xa0) return this.#array(tag - 0x90, depth);
        if (tag < 0xc0) return this.#utf8.decode(this.#take(tag - 0xa0));
        if (tag === 0xc0) return null;
        if (tag === 0xc1) throw new SyntaxError("A message is not msgpack.");
        if (tag < 0xc4) return tag === 0xc3;
        if (tag < 0xc7) return this.#take(this.#unsigned(sizeAfter(0xc4))).slice();
        if (tag < 0xca) return this.#extension(this.#unsigned(sizeAfter(0xc7)));
        if (tag < 0xcc) return this.#float(4 * sizeAfter(0xca));
        if (tag < 0xd0) return this.#integer(sizeAfter(0xcc), BigInt.asUintN);
        if (tag < 0xd4) return this.#integer(sizeAfter(0xd0), BigInt.asIntN);
        if (tag < 0xd9) return this.#extension(sizeAfter(0xd4));
        if (tag < 0xdc) return this.#utf8.decode(this.#take(this.#unsigned(sizeAfter(0xd9))));
        if (tag < 0xde) return this.#array(this.#unsigned(2 * sizeAfter(0xdc)), depth);
        if (tag < 0xe0) return this.#map(this.#unsigned(2 * sizeAfter(0xde)), depth);
        return tag - 0x100;
    }

    /** @param {number} size */
    #take(size) {
        if (this.#at + size > this.#bytes.length) throw INCOMPLETE;
        return this.#bytes.subarray(this.#at, (this.#at += size));
    }

    /** @param {number} size */
    #unsigned(size) {
        return this.#take(size).reduce((sum, byte) => sum * 256 + byte, 0);
    }

    /** @param {number} size @param {(bits: number, value: bigint) => bigint} signing */
    #integer(size, signing) {
        const value = signing(8 * size, this.#take(size).reduce((sum, byte) => sum * 256n + BigInt(byte), 0n));
        return Number.isSafeInteger(Number(value)) ? Number(value) : value;
    }

    /** @param {number} size */
    #float(size) {
        const view = new DataView(this.#take(size).slice().buffer);
        return size === 4 ? view.getFloat32(0) : view.getFloat64(0);
    }

    /** The protocol has none yet, so one is passed over. @param {number} size */
    #extension(size) {
        this.#take(1 + size);
        return null;
    }

    /** @param {number} count @param {number} depth */
    #array(count, depth) {
        const elements = [];
        while (elements.length < count) elements.push(this.#value(depth + 1));
        return elements;
    }

    /** @param {number} count @param {number} depth */
    #map(count, depth) {
        const fields = [];
        while (fields.length < count) fields.push(this.#array(2, depth));
        return Object.fromEntries(fields);
    }
}
