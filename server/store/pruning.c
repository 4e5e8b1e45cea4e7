#include "store/pruning.h"

#include "store/accounts.h"
#include "store/internal/query.h"

enum { ROWS_A_CALL = 32, FAIR_SHARES = 10 };

enum store_result store_account_delete(struct store *store, int64_t account)
{
    store_begin(store);
    store_token_revoke_all(store, account);
    /* No player's name starts with a bracket. */
    return query_commit(
        store,
        query_change(store, "UPDATE accounts SET name = '(deleted ' || id || ')', password_hash = '' WHERE id = ?",
                     WITH(sql_number(account))));
}

enum store_result store_account_find_deleted(struct store *store, int64_t *account)
{
    return query_number(store, "SELECT id FROM accounts WHERE name > '(' AND name < ')'", NULL, account);
}

static int remove_chunks(struct store *store, int64_t game, int most_chunks)
{
    query_run(
        store,
        "DELETE FROM chunks WHERE rowid IN (SELECT rowid FROM chunks WHERE game = ? ORDER BY number DESC LIMIT ?)",
        WITH(sql_number(game), sql_number(most_chunks)));
    return sqlite3_changes(store->database);
}

/* A recording goes from 'kept' through 'going' to 'gone'. A long one takes several calls, and must not be offered
 * meanwhile, nor be left half there once the total is small enough. */
static void mark_recording(struct store *store, int64_t game, const char *state)
{
    query_run(store, "UPDATE games SET recording = ? WHERE id = ?", WITH(sql_text(state), sql_number(game)));
}

/* A party's place in its table, or the strike on it, passes to the friend who lasted longest. */
static void remove_game(struct store *store, int64_t game)
{
    int64_t heir;
    const char *find_heir =
        "SELECT friend.id, max(friend.ended)"
        " FROM games AS own CROSS JOIN games AS friend USING (party, party_size)"
        " WHERE own.id = ? AND friend.party > 0 AND friend.id != own.id AND friend.ended IS NOT NULL";
    if (query_number(store, find_heir, WITH(sql_number(game)), &heir) == STORE_OK && heir) {
        query_run(store, "UPDATE games SET ranked = TRUE WHERE id = ? AND (SELECT ranked FROM games WHERE id = ?)",
                  WITH(sql_number(heir), sql_number(game)));
        query_run(store, "UPDATE strikes SET game = ? WHERE game = ?", WITH(sql_number(heir), sql_number(game)));
    }
    query_run(store, "DELETE FROM games WHERE id = ?", WITH(sql_number(game)));
}

/* This and prune_recording return how many rows they dealt with, or 0 if there was nothing to do. */
static int prune_deleted_account(struct store *store, int most_rows)
{
    int64_t account, game;
    if (store_account_find_deleted(store, &account) != STORE_OK)
        return 0;
    /* What has no statement here follows by the tables' references. */
    if (query_number(store, "SELECT id FROM games WHERE account = ?", WITH(sql_number(account)), &game) != STORE_OK) {
        query_run(store, "DELETE FROM accounts WHERE id = ?", WITH(sql_number(account)));
        return 1;
    }
    int removed = remove_chunks(store, game, most_rows);
    if (removed < most_rows)
        remove_game(store, game);
    else
        mark_recording(store, game, "going");
    return removed + 1;
}

static bool exceeds(int64_t bytes, uint64_t bound)
{
    return bound && (uint64_t)bytes > bound;
}

/* Returns 0 if there is none. */
static int64_t choose_recording(struct store *store, struct recording_bounds bounds)
{
    int64_t game, total, largest;
    const char *oldest = "SELECT id FROM (SELECT id, recording, ended FROM games"
                         " WHERE ended IS NOT NULL AND recording != 'gone' ORDER BY recording, ended LIMIT 1)"
                         " WHERE recording = 'going' OR ended < ?";
    if (query_number(store, oldest, WITH(sql_number(bounds.ended_since)), &game) == STORE_OK)
        return game;

    query_number(store, "SELECT recording_bytes FROM server", NULL, &total);
    query_number(store, "SELECT max(recording_bytes) FROM accounts WHERE recording_bytes > 0", NULL, &largest);
    bool is_full = exceeds(total, bounds.most_bytes);
    if (exceeds(largest, bounds.most_bytes_an_account) ||
        (is_full && exceeds(largest, bounds.most_bytes / FAIR_SHARES)))
        query_number(store,
                     "SELECT id FROM games WHERE ended IS NOT NULL AND recording = 'kept' AND account ="
                     " (SELECT id FROM accounts WHERE recording_bytes > 0 AND recording_bytes = ?) ORDER BY ended",
                     WITH(sql_number(largest)), &game);
    else if (is_full)
        query_number(store, oldest, WITH(sql_number(INT64_MAX)), &game);
    return game;
}

static int prune_recording(struct store *store, struct recording_bounds bounds, int most_rows)
{
    int64_t game = choose_recording(store, bounds);
    if (!game)
        return 0;
    int removed = remove_chunks(store, game, most_rows);
    mark_recording(store, game, removed < most_rows ? "gone" : "going");
    return removed + 1;
}

enum store_result store_prune(struct store *store, struct recording_bounds bounds, bool *more)
{
    store_begin(store);
    int left = ROWS_A_CALL, done = 0;
    while (left > 0 && ((done = prune_deleted_account(store, left)) || (done = prune_recording(store, bounds, left))))
        left -= done;
    enum store_result result = store_commit(store);
    *more = store->is_pruning = result == STORE_OK && left <= 0;
    return result;
}
