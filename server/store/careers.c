#include "store/careers.h"

#include "store/internal/record_row.h"

static enum store_result add_up_depths(struct store *store, int64_t account, struct career *out)
{
    struct query query = query_open(store,
                                    "SELECT deepest, games, wins, turns, seconds_played FROM career_depths"
                                    " WHERE account = ? AND games > 0 ORDER BY deepest",
                                    WITH(sql_number(account)));
    while (query_next(&query)) {
        out->deepest = int_clamp((int)query_take_number(&query), 1, CAREER_DEPTHS);
        int64_t games = query_take_number(&query);
        out->by_deepest[out->deepest] += games;
        out->games += games;
        out->wins += query_take_number(&query);
        out->turns += query_take_number(&query);
        out->seconds_played += query_take_number(&query);
    }
    return query_close(&query);
}

static enum store_result read_counts(struct store *store, int64_t account, struct career *out)
{
    struct query query = query_open(store,
                                    "SELECT (SELECT sum(size) FROM bands WHERE list = -?1),"
                                    " (SELECT wins FROM streaks WHERE account = ?1 ORDER BY first DESC),"
                                    " (SELECT max(wins) FROM streaks WHERE account = ?1)",
                                    WITH(sql_number(account)));
    if (query_next(&query)) {
        out->other_games = query_take_number(&query) - out->games;
        out->streak = query_take_number(&query);
        out->best_streak = query_take_number(&query);
    }
    return query_close(&query);
}

static enum store_result read_killers(struct store *store, int64_t account, struct career *out)
{
    struct query query = query_open(
        store, "SELECT cause, deaths FROM career_killers WHERE account = ? AND deaths > 0 ORDER BY deaths DESC, cause",
        WITH(sql_number(account)));
    while (out->killer_count < CAREER_KILLERS && query_next(&query)) {
        struct killer *killer = &out->killers[out->killer_count++];
        query_take_text(&query, killer->cause, sizeof killer->cause);
        killer->deaths = query_take_number(&query);
    }
    return query_close(&query);
}

enum store_result store_career(struct store *store, int64_t account, struct career *out)
{
    *out = (struct career){0};
    enum store_result result = add_up_depths(store, account, out);
    if (result == STORE_OK)
        result = read_counts(store, account, out);
    return result == STORE_OK ? read_killers(store, account, out) : result;
}

enum store_result store_career_best(struct store *store, int64_t account, size_t limit, struct game_record *rows,
                                    size_t *count)
{
    struct query query = query_open(store,
                                    SELECT_RECORDS " WHERE account = ? AND ranked AND recording = 'kept'"
                                                   " AND recording_bytes > 0 ORDER BY score DESC, id",
                                    WITH(sql_number(account)));
    for (*count = 0; *count < limit && query_next(&query); ++*count)
        record_take(&query, &rows[*count]);
    return query_close(&query);
}
