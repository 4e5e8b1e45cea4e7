/* A journal's batch survives a round trip, and whatever a crash leaves in the journal becomes a tail with no gap.
 *
 * The input is a batch without its checksum, which no fuzzer could guess. */
#include <sodium.h>
#include <stdlib.h>

#include "common/memory.h"
#include "store/accounts.h"
#include "store/internal/batch.h"
#include "store/internal/tails.h"
#include "store/saves.h"
#include "tests/fuzz/harness/target.h"

enum { CHECKSUM_BYTES = 4, SNAPSHOT_STEP = 2 };

static const struct save_point save_point = {{"x", 1}, .rules_version = 1, .progress.steps = SNAPSHOT_STEP};
static struct store *store;
static struct game_record game = {.dungeon = "classic"};

static void open_store(void)
{
    struct account account = {.name = "ada"};
    store = store_open(NULL, &(struct problem){0});
    REQUIRE(store && store_account_add(store, &account) == STORE_OK);
    game.account = account.id;
    REQUIRE(store_game_start(store, &game, bytes_of("plan"), &save_point) == STORE_OK);
}

static bool decode_with_checksum(struct bytes body, struct batch *out)
{
    static const uint8_t key[crypto_shorthash_siphash24_KEYBYTES];
    uint8_t checksum[crypto_shorthash_siphash24_BYTES];
    crypto_shorthash_siphash24(checksum, (const uint8_t *)body.data, body.size, key);
    struct buffer blob = {0};
    buffer_add(&blob, body.data, body.size);
    buffer_add(&blob, checksum, CHECKSUM_BYTES);
    bool is_right = batch_decode(buffer_bytes(&blob), out);
    buffer_free(&blob);
    return is_right;
}

static bool entries_equal(const struct journal_entry *a, const struct journal_entry *b)
{
    return a->game == b->game && a->step == b->step && chord_equal(a->chord, b->chord) &&
           a->chord.is_cautious == b->chord.is_cautious && a->is_void == b->is_void && a->time == b->time &&
           a->seat == b->seat;
}

static void expect_round_trip(const struct batch *batch)
{
    struct buffer blob = {0};
    struct batch again = {0};
    batch_encode(batch->entries, batch->count, batch->rules_version, &blob);
    REQUIRE(batch_decode(buffer_bytes(&blob), &again));
    REQUIRE(again.count == batch->count && again.rules_version == batch->rules_version);
    for (size_t i = 0; i < batch->count; i++)
        REQUIRE((chord_is_valid(again.entries[i].chord) || chord_is_event(again.entries[i].chord)) &&
                entries_equal(&again.entries[i], &batch->entries[i]));
    free(again.entries);
    buffer_free(&blob);
}

/* As store_open does after a crash. */
static void recover(const struct journal_entry *entries, size_t count, int rules_version)
{
    REQUIRE(store_journal_append(store, entries, count, rules_version, NULL) == STORE_OK);
    REQUIRE(tails_find_journal(store) == STORE_OK && tails_take_journal(store) == STORE_OK);
}

static bool holds(const struct batch *batch, const struct journal_entry *entry)
{
    for (size_t i = 0; i < batch->count; i++)
        if (entries_equal(&batch->entries[i], entry))
            return true;
    return false;
}

static void expect_whole_tail(const struct batch *batch)
{
    size_t half = batch->count / 2;
    REQUIRE(store_save_put(store, game.id, &save_point) == STORE_OK);
    recover(batch->entries, half, 1);
    recover(batch->entries + half, batch->count - half, batch->rules_version);

    struct save save;
    REQUIRE(store_save_load(store, game.id, &save) == STORE_OK);
    for (size_t i = 0; i < save.tail_count; i++)
        REQUIRE(save.tail[i].game == game.id && save.tail[i].step == SNAPSHOT_STEP + 1 + i &&
                holds(batch, &save.tail[i]));
    save_release(&save);
}

bool target_try(struct bytes input)
{
    if (!store)
        open_store();
    struct batch batch = {0};
    batch_decode(input, &batch);
    bool is_right = decode_with_checksum(input, &batch);
    REQUIRE(is_right || batch.count == 0);
    if (is_right)
        expect_round_trip(&batch);
    if (batch.count > 1)
        expect_whole_tail(&batch);
    free(batch.entries);
    return is_right;
}

void target_sow(seed_taker *take)
{
    static const struct journal_entry entries[] = {
        {1, 2, {'h'}, false, 1000},
        {1, 3, {'d', MOD_CTRL}, true, 1200},
        {2, 1, {CHORD_UP, MOD_SHIFT}, false, 900},
        {1, 4, {0x2261}, false, 1 << 30},
        {1, 4, {CHORD_ENTER}, false, 0},
        {1, 9, {'.'}, false, INT64_MAX},
    };
    struct buffer blob = {0};
    batch_encode(entries, COUNT_OF(entries), 1, &blob);
    take((struct bytes){blob.data, blob.size - CHECKSUM_BYTES});
    buffer_free(&blob);
}
