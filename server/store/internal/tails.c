#include "store/internal/tails.h"

#include <stdlib.h>

#include "common/memory.h"
#include "store/internal/record_row.h"

/* A slice bounds the memory and the time that moving takes, and what a full disk makes it do again. */
enum { KEYS_A_SLICE_AT_START = 64 * 1024, KEYS_A_SLICE_IN_PLAY = 512 };

struct found_key {
    struct journal_entry entry;
    int rules_version;
    size_t order;
};

struct found_keys {
    struct found_key *keys;
    size_t count;
    int64_t end; /* A position above their batches. */
    uint64_t damaged_batches;
};

enum store_result tails_find_journal(struct store *store)
{
    int64_t last;
    enum store_result result = query_number(store, "SELECT max(position) FROM journal", NULL, &last);
    if (last < 0 || last > INT64_MAX / 2)
        return query_fail(store, STORE_DAMAGED, "the journal is damaged");
    if (store->open_batch.keys.count > 0)
        last = store->journal_end;
    else
        store->journal_end = last + 1;
    store->journal = (struct journal_positions){.deleted_before = last + 1};
    store->journal.leftover_before = store->journal.move_before = last ? last + 1 : 0;
    return result;
}

/* Takes a format and a blob. False, with no entries, if it cannot be read. */
static bool take_batch(struct query *query, struct batch *out)
{
    out->count = 0;
    return query_take_format(query, "the journal", BATCH_FORMAT) && batch_decode(query_take_bytes(query), out);
}

enum store_result tails_read(struct store *store, int64_t game, uint32_t snapshot_step, struct tail *out)
{
    *out = (struct tail){0};
    struct query query =
        query_open(store, "SELECT is_cut, format, batch FROM tails WHERE game = ?", WITH(sql_number(game)));
    if (query_next(&query)) {
        out->is_cut = query_take_number(&query);
        out->is_damaged =
            !take_batch(&query, &out->keys) || (out->keys.count > 0 && out->keys.entries[0].step != snapshot_step + 1);
    }
    return query_close(&query);
}

static void read_slice(struct store *store, size_t most_keys, struct found_keys *found)
{
    struct batch batch = {0};
    struct query query =
        query_open(store, "SELECT position, format, batch FROM journal WHERE position < ? ORDER BY position",
                   WITH(sql_number(store->journal.move_before)));
    found->end = store->journal.move_before;
    while (query_next(&query)) {
        int64_t position = query_take_number(&query);
        if (found->count >= most_keys) {
            found->end = position;
            break;
        }
        if (!take_batch(&query, &batch))
            found->damaged_batches++;
        for (size_t i = 0; i < batch.count; i++, found->count++) {
            found->keys = memory_grow(found->keys, found->count, sizeof *found->keys);
            found->keys[found->count] = (struct found_key){batch.entries[i], batch.rules_version, found->count};
        }
    }
    query_close(&query);
    free(batch.entries);
}

static int by_game_then_order(const void *first, const void *second)
{
    const struct found_key *a = first, *b = second;
    if (a->entry.game != b->entry.game)
        return a->entry.game < b->entry.game ? -1 : 1;
    return (a->order > b->order) - (a->order < b->order);
}

static void extend_tail(struct tail *tail, uint32_t snapshot_step, const struct found_key *key)
{
    if (key->entry.step <= snapshot_step)
        return;
    size_t place = key->entry.step - snapshot_step - 1;
    tail->is_cut = place > tail->keys.count;
    if (tail->is_cut)
        return;
    /* A step that comes again was played again, and what followed its first time no longer holds. */
    tail->keys.count = place;
    bool same_rules = place == 0 || tail->keys.rules_version == key->rules_version;
    tail->keys.rules_version = same_rules ? key->rules_version : 0;
    batch_add(&tail->keys, key->entry);
}

static void write_tail(struct store *store, int64_t game, const struct tail *tail)
{
    batch_encode(tail->keys.entries, tail->keys.count, tail->keys.rules_version, &store->encoded);
    query_run(store, "REPLACE INTO tails (game, is_cut, format, batch) VALUES (?, ?, ?, ?)",
              WITH(sql_number(game), sql_number(tail->is_cut), sql_number(BATCH_FORMAT),
                   sql_blob(store->encoded.data, store->encoded.size)));
}

/* The keys are all of one game, which may have ended or been deleted since. */
static void add_to_tail(struct store *store, const struct found_key *keys, size_t count)
{
    int64_t game = keys[0].entry.game, snapshot_step;
    if (query_number(store, "SELECT steps FROM games WHERE id = ? AND ended IS NULL", WITH(sql_number(game)),
                     &snapshot_step) != STORE_OK)
        return;

    struct tail tail;
    if (tails_read(store, game, (uint32_t)snapshot_step, &tail) == STORE_OK && !tail.is_damaged) {
        for (size_t i = 0; i < count; i++)
            extend_tail(&tail, (uint32_t)snapshot_step, &keys[i]);
        if (tail.keys.count > 0 || tail.is_cut)
            write_tail(store, game, &tail);
    }
    free(tail.keys.entries);
}

static enum store_result take_slice(struct store *store, size_t most_keys)
{
    struct journal_positions *journal = &store->journal;
    if (!journal->move_before)
        return STORE_OK;
    if (journal->move_before > store->journal_end && (store->group_depth > 0 || store_flush_keys(store) != STORE_OK))
        return STORE_FAILED;

    store_begin(store);
    struct found_keys found = {0};
    read_slice(store, most_keys, &found);
    /* Deleted first, so that the tails can have its pages. */
    query_run(store, "DELETE FROM journal WHERE position < ?", WITH(sql_number(found.end)));
    if (found.end >= journal->leftover_before)
        journal->leftover_before = 0;
    if (found.end >= journal->move_before)
        journal->move_before = 0;

    if (found.count > 0)
        qsort(found.keys, found.count, sizeof *found.keys, by_game_then_order);
    for (size_t start = 0, end = 0; start < found.count; start = end) {
        while (end < found.count && found.keys[end].entry.game == found.keys[start].entry.game)
            end++;
        add_to_tail(store, &found.keys[start], end - start);
    }
    free(found.keys);
    enum store_result result = store_commit(store);
    if (result == STORE_OK)
        store->counts.damaged_batches += found.damaged_batches;
    return result;
}

enum store_result tails_take_journal(struct store *store)
{
    enum store_result result = STORE_OK;
    while (result == STORE_OK && store->journal.move_before)
        result = take_slice(store, KEYS_A_SLICE_AT_START);
    return result;
}

enum store_result tails_complete(struct store *store)
{
    enum store_result result = store->journal.leftover_before ? take_slice(store, KEYS_A_SLICE_IN_PLAY) : STORE_OK;
    if (result != STORE_OK || !store->journal.leftover_before)
        return result;
    problem_set(&store->error, "the keys that a crash left are still being read");
    return STORE_FAILED;
}

bool store_journal_move_some(struct store *store)
{
    return take_slice(store, KEYS_A_SLICE_IN_PLAY) == STORE_OK && store->journal.move_before;
}

static bool is_old(const struct batch *batch, int rules_version)
{
    return batch->rules_version != 0 && batch->rules_version != rules_version;
}

static enum store_result note_if_old(struct store *store, const struct batch *batch, int rules_version)
{
    const char *note = "INSERT OR IGNORE INTO waiting SELECT id FROM games WHERE id = ? AND steps < ? AND " IN_PROGRESS;
    enum store_result result = STORE_OK;
    for (size_t i = 0; is_old(batch, rules_version) && result == STORE_OK && i < batch->count; i++)
        result = query_run(store, note, WITH(sql_number(batch->entries[i].game), sql_number(batch->entries[i].step)));
    return result;
}

enum store_result tails_count_old(struct store *store, int rules_version, int64_t *count)
{
    int64_t version;
    enum store_result result = query_number(store, "PRAGMA user_version", NULL, &version);
    if (result != STORE_OK || version == 0)
        return result;

    query_script(store, "CREATE TEMP TABLE waiting (game INTEGER PRIMARY KEY)");
    result = note_if_old(store, &store->open_batch.keys, rules_version);
    if (result != STORE_OK)
        return result;
    const char *batches = version == 1 ? "SELECT 1, batch FROM journal UNION ALL SELECT 1, batch FROM tails"
                                       : "SELECT format, batch FROM journal UNION ALL SELECT format, batch FROM tails";
    struct batch batch = {0};
    struct query query = query_open(store, batches, NULL);
    while (query_next(&query))
        if (take_batch(&query, &batch))
            query.result = note_if_old(store, &batch, rules_version);
    free(batch.entries);
    result = query_close(&query);
    /* A torn tail is its own save's trouble. */
    return result == STORE_OK || result == STORE_DAMAGED
               ? query_number(store, "SELECT count(*) FROM waiting", NULL, count)
               : result;
}

enum store_result tails_drop_old(struct store *store, int rules_version)
{
    store_begin(store);
    tails_take_journal(store);
    struct query query = query_open(store, "SELECT id, steps FROM games WHERE " IN_PROGRESS, NULL);
    while (query_next(&query)) {
        int64_t game = query_take_number(&query);
        struct tail tail;
        tails_read(store, game, (uint32_t)query_take_number(&query), &tail);
        if (tail.keys.count > 0 && is_old(&tail.keys, rules_version)) {
            tail.keys.rules_version = 0;
            write_tail(store, game, &tail);
        }
        free(tail.keys.entries);
    }
    query_close(&query);
    return store_commit(store);
}
