#include "store/internal/batch.h"

#include <limits.h>
#include <sodium.h>

#include "common/memory.h"

enum { CHECKSUM_BYTES = 4, NUMBER_MOST_BYTES = 10, MORE_BYTES = 0x80 };

/* A chord and its flags share one number. What most keys lack comes last, and so takes no bytes. */
enum {
    VOID_BIT = 1,
    MODS_SHIFT = 1,
    KEY_SHIFT = 4,
    CAUTION_SHIFT = 32,
    X_SHIFT = 33,
    Y_SHIFT = 43,
    SEAT_SHIFT = 53,
    CHORD_BITS = 55
};

void batch_add(struct batch *batch, struct journal_entry entry)
{
    batch->entries = memory_grow(batch->entries, batch->count, sizeof *batch->entries);
    batch->entries[batch->count++] = entry;
}

static void compute_checksum(struct bytes body, uint8_t out[crypto_shorthash_siphash24_BYTES])
{
    static const uint8_t key[crypto_shorthash_siphash24_KEYBYTES] = {0};
    crypto_shorthash_siphash24(out, (const uint8_t *)body.data, body.size, key);
}

/* LEB128: seven bits a byte, the lowest first. */
static void add_number(struct buffer *out, uint64_t number)
{
    uint8_t *start = (uint8_t *)buffer_reserve(out, NUMBER_MOST_BYTES), *end = start;
    for (; number >= MORE_BYTES; number /= MORE_BYTES)
        *end++ = (uint8_t)(number | MORE_BYTES);
    *end++ = (uint8_t)number;
    out->size += (size_t)(end - start);
}

static bool take_number(struct bytes *in, uint64_t most, uint64_t *out)
{
    *out = 0;
    for (size_t i = 0; i < in->size && i < NUMBER_MOST_BYTES; i++) {
        uint8_t byte = (uint8_t)in->data[i];
        *out |= (uint64_t)(byte % MORE_BYTES) << (7 * i);
        if (byte < MORE_BYTES) {
            *in = bytes_after(*in, i + 1);
            return *out <= most;
        }
    }
    return false;
}

void batch_encode(const struct journal_entry *entries, size_t count, int rules_version, struct buffer *out)
{
    out->size = 0;
    add_number(out, (uint64_t)rules_version);
    uint64_t time = 0;
    for (size_t i = 0; i < count; i++) {
        const struct journal_entry *entry = &entries[i];
        add_number(out, (uint64_t)entry->game);
        add_number(out, entry->step);
        struct chord chord = entry->chord;
        add_number(out, (uint64_t)entry->seat << SEAT_SHIFT | (uint64_t)chord.y << Y_SHIFT |
                            (uint64_t)chord.x << X_SHIFT | (uint64_t)chord.is_cautious << CAUTION_SHIFT |
                            chord.key << KEY_SHIFT | chord.mods << MODS_SHIFT | entry->is_void);
        add_number(out, (uint64_t)entry->time - time); /* Wraps around if the clock was put back. */
        time = (uint64_t)entry->time;
    }
    uint8_t checksum[crypto_shorthash_siphash24_BYTES];
    compute_checksum(buffer_bytes(out), checksum);
    buffer_add(out, checksum, CHECKSUM_BYTES);
}

/* `entry` holds the one before. */
static bool take_entry(struct bytes *in, struct journal_entry *entry)
{
    uint64_t game, step, chord, delay;
    if (!take_number(in, INT64_MAX, &game) || !take_number(in, UINT32_MAX, &step) ||
        !take_number(in, (UINT64_C(1) << CHORD_BITS) - 1, &chord) || !take_number(in, UINT64_MAX, &delay))
        return false;
    *entry = (struct journal_entry){
        .game = (int64_t)game,
        .step = (uint32_t)step,
        .chord = {.key = (uint32_t)chord >> KEY_SHIFT,
                  .mods = chord >> MODS_SHIFT & MOD_ALL,
                  .is_cautious = chord >> CAUTION_SHIFT & 1,
                  .x = chord >> X_SHIFT & CHORD_MOST_COORDINATE,
                  .y = chord >> Y_SHIFT & CHORD_MOST_COORDINATE},
        .is_void = chord & VOID_BIT,
        .time = (int64_t)((uint64_t)entry->time + delay),
        .seat = (uint8_t)(chord >> SEAT_SHIFT),
    };
    return chord_is_event(entry->chord) || chord_is_valid(entry->chord);
}

bool batch_decode(struct bytes blob, struct batch *out)
{
    out->count = 0;
    if (blob.size < CHECKSUM_BYTES)
        return false;
    struct bytes body = {blob.data, blob.size - CHECKSUM_BYTES};
    uint8_t checksum[crypto_shorthash_siphash24_BYTES];
    compute_checksum(body, checksum);
    uint64_t rules_version;
    if (memcmp(checksum, body.data + body.size, CHECKSUM_BYTES) != 0 || !take_number(&body, INT_MAX, &rules_version))
        return false;

    out->rules_version = (int)rules_version;
    for (struct journal_entry entry = {0}; body.size > 0; batch_add(out, entry)) {
        if (!take_entry(&body, &entry)) {
            out->count = 0;
            return false;
        }
    }
    return true;
}
