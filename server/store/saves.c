#include "store/saves.h"

#include <stdlib.h>

#include "store/internal/compression.h"
#include "store/internal/plans.h"
#include "store/internal/record_row.h"
#include "store/internal/tails.h"
#include "store/scores.h"

/* The row ?1, and the others of its party. */
#define WHOLE_GAME "(id = ?1 OR (party > 0 AND party = (SELECT party FROM games WHERE id = ?1)))"

static enum store_result add_game(struct store *store, struct game_record *record, struct bytes plan,
                                  const struct save_point *first)
{
    int64_t plan_id = plans_keep(store, plan);
    enum store_result result =
        query_run(store,
                  "INSERT INTO games (account, dungeon, plan, seed, wizard, chosen_seed, tournament, started, party)"
                  " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                  WITH(sql_number(record->account), sql_text(record->dungeon), sql_number(plan_id),
                       sql_number((int64_t)record->seed), sql_number(record->wizard), sql_number(record->chosen_seed),
                       sql_number(record->tournament), sql_number(record->started), sql_number(record->party)));
    if (result != STORE_OK)
        return result;

    int64_t game = sqlite3_last_insert_rowid(store->database);
    if (record->tournament) {
        query_run(store,
                  "INSERT INTO entries (account, tournament) VALUES (?, ?) ON CONFLICT DO UPDATE SET tries = tries + 1",
                  WITH(sql_number(record->account), sql_number(record->tournament)));
        query_run(store, "UPDATE tournaments SET has_begun = TRUE WHERE id = ? AND NOT has_begun",
                  WITH(sql_number(record->tournament)));
    }
    store_save_put(store, game, first);
    return store_game_get(store, game, record);
}

enum store_result store_game_start(struct store *store, struct game_record *record, struct bytes plan,
                                   const struct save_point *first)
{
    store_begin(store);
    return query_commit(store, add_game(store, record, plan, first));
}

enum store_result store_save_put_progress(struct store *store, int64_t game, const struct game_progress *progress)
{
    enum store_result result =
        query_change(store,
                     "UPDATE games SET steps = ?, turns = ?, depth = ?, deepest = ?, seconds_played = ?, closed = ?"
                     " WHERE id = ? AND " IN_PROGRESS,
                     WITH(sql_number(progress->steps), sql_number(progress->turns), sql_number(progress->depth),
                          sql_number(progress->deepest), sql_number(progress->seconds_played),
                          sql_number(progress->closed), sql_number(game)));
    return result == STORE_OK ? query_run(store, "DELETE FROM tails WHERE game = ?", WITH(sql_number(game))) : result;
}

enum store_result store_save_put(struct store *store, int64_t game, const struct save_point *point)
{
    store_begin(store);
    enum store_result result = store_save_put_progress(store, game, &point->progress);
    if (result == STORE_OK &&
        compression_pack(store, point->snapshot, SNAPSHOT_MOST_BYTES, LEVEL_FOR_SNAPSHOT) == STORE_OK)
        query_run(store,
                  "INSERT INTO snapshots (game, rules_version, data) VALUES (?1, ?2, ?3)"
                  " ON CONFLICT (game) DO UPDATE SET rules_version = ?2, data = ?3",
                  WITH(sql_number(game), sql_number(point->rules_version),
                       sql_blob(store->encoded.data, store->encoded.size)));
    return query_commit(store, result);
}

enum store_result store_game_finish(struct store *store, const struct game_record *record)
{
    store_begin(store);
    enum store_result result = store_save_put_progress(store, record->id, &record->progress);
    if (result == STORE_OK) {
        query_run(store,
                  "UPDATE games SET outcome = ?, cause = ?, score = ?, ended = ?, rules_version = ?,"
                  " ranked = ? AND NOT wizard AND NOT chosen_seed,"
                  " by_bot = (SELECT preferences & ? != 0 FROM accounts WHERE id = account) WHERE id = ?",
                  WITH(sql_text(outcome_names[record->outcome]), sql_text(record->cause), sql_number(record->score),
                       sql_number(record->ended), sql_number(record->rules_version), sql_number(record->ranked),
                       sql_number(ACCOUNT_IS_BOT), sql_number(record->id)));
        query_run(store, "DELETE FROM snapshots WHERE game = ?", WITH(sql_number(record->id)));
    }
    return query_commit(store, result);
}

enum store_result store_game_discard(struct store *store, int64_t game)
{
    return query_change(store, "DELETE FROM games WHERE id = ? AND " IN_PROGRESS, WITH(sql_number(game)));
}

enum store_result store_save_find(struct store *store, int64_t account, struct game_record *out)
{
    return record_read_one(query_open(store, SELECT_RECORDS " WHERE account = ? AND party = 0 AND " IN_PROGRESS,
                                      WITH(sql_number(account))),
                           out);
}

/* Closes the query for one part of a save. */
static enum store_result close_part(struct query *query, bool is_sound, const char *part)
{
    enum store_result result = query_close(query);
    if (result == STORE_FAILED || (result == STORE_OK && is_sound))
        return result;
    problem_set(&query->store->error, "the save's %s is damaged", part);
    return STORE_DAMAGED;
}

static enum store_result load_snapshot(struct store *store, struct save *save)
{
    bool is_sound = false;
    struct query query = query_open(
        store,
        "SELECT load_attempts, snapshots.rules_version, data FROM snapshots JOIN games ON id = game WHERE id = ?",
        WITH(sql_number(save->record.id)));
    if (query_next(&query)) {
        save->load_attempts = (int)query_take_number(&query);
        save->rules_version = (int)query_take_number(&query);
        is_sound = compression_unpack(store, query_take_bytes(&query), SNAPSHOT_MOST_BYTES, &save->snapshot);
    }
    return close_part(&query, is_sound, "snapshot");
}

static enum store_result load_tail(struct store *store, struct save *save)
{
    struct tail tail;
    enum store_result result = tails_read(store, save->record.id, save->record.progress.steps, &tail);
    save->tail = tail.keys.entries;
    save->tail_count = tail.keys.count;
    save->tail_rules_version = tail.keys.count > 0 ? tail.keys.rules_version : save->rules_version;
    save->tail_is_cut = tail.is_cut;
    if (result != STORE_OK || !tail.is_damaged)
        return result;
    problem_set(&store->error, "the save's last keys are damaged");
    return STORE_DAMAGED;
}

enum store_result store_save_load(struct store *store, int64_t game, struct save *out)
{
    *out = (struct save){0};
    struct query query = query_open(store, SELECT_RECORDS " WHERE id = ? AND " IN_PROGRESS, WITH(sql_number(game)));
    enum store_result result = record_read_one(query, &out->record);
    /* Whatever is wrong with the journal, it is no reason to set this save aside. */
    if (result == STORE_OK && tails_complete(store) != STORE_OK)
        result = STORE_FAILED;
    if (result == STORE_OK)
        result = plans_read(store, out->record.plan, &out->plan);
    if (result == STORE_OK)
        result = load_snapshot(store, out);
    return result == STORE_OK ? load_tail(store, out) : result;
}

void save_release(struct save *save)
{
    buffer_free(&save->plan);
    buffer_free(&save->snapshot);
    free(save->tail);
    *save = (struct save){0};
}

enum store_result store_save_next_with_tail(struct store *store, int64_t after, struct game_record *out)
{
    enum store_result result = tails_complete(store);
    if (result != STORE_OK)
        return result;
    return record_read_one(query_open(store,
                                      "SELECT " RECORD_COLUMNS " FROM tails CROSS JOIN games ON id = tails.game"
                                      " WHERE tails.game > ? AND " IN_PROGRESS " ORDER BY tails.game LIMIT 1",
                                      WITH(sql_number(after))),
                           out);
}

enum store_result store_save_set_attempts(struct store *store, int64_t game, int load_attempts)
{
    return query_change(store, "UPDATE games SET load_attempts = ? WHERE id = ?",
                        WITH(sql_number(load_attempts), sql_number(game)));
}

enum store_result store_save_set_aside(struct store *store, int64_t game, const char *reason, int64_t now)
{
    return query_change(store,
                        "UPDATE games SET aside_time = ?2, aside_reason = ?3 WHERE " WHOLE_GAME " AND " IN_PROGRESS,
                        WITH(sql_number(game), sql_number(now), sql_text(reason)));
}

enum store_result store_save_bring_back(struct store *store, int64_t game)
{
    return query_change(store,
                        "UPDATE games SET aside_time = NULL, aside_reason = NULL, load_attempts = 0"
                        " WHERE " WHOLE_GAME " AND aside_time IS NOT NULL",
                        WITH(sql_number(game)));
}

enum store_result store_save_list_aside(struct store *store, struct store_page page, struct aside_save *rows,
                                        size_t *count)
{
    struct query query = query_open(store,
                                    "SELECT " RECORD_COLUMNS ", aside_reason, aside_time FROM games"
                                    " WHERE aside_time IS NOT NULL ORDER BY id DESC LIMIT ? OFFSET ?",
                                    WITH(sql_count(page.limit), sql_count(page.offset)));
    for (*count = 0; query_next(&query); ++*count) {
        struct aside_save *row = &rows[*count];
        record_take(&query, &row->record);
        query_take_text(&query, row->reason, sizeof row->reason);
        row->time = query_take_number(&query);
    }
    return query_close(&query);
}
