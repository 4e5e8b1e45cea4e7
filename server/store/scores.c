#include "store/scores.h"

#include "store/internal/record_row.h"

/* Each is spelt as its index is, so that rows come in order and none is read but those wanted. */
#define OF_DUNGEON " WHERE ranked AND day = 0 AND dungeon = ?1"
#define OF_DAY " WHERE ranked AND day > 0 AND day = ?1"
#define BEST_FIRST " AND score < ?4 ORDER BY score DESC, ended, id"
#define LATEST_FIRST " ended IS NOT NULL ORDER BY ended DESC, id DESC"
#define PAGE " LIMIT ?2 OFFSET ?3"

static enum store_result read_rows(struct query query, struct game_record *rows, size_t *count)
{
    for (*count = 0; query_next(&query); ++*count)
        record_take(&query, &rows[*count]);
    return query_close(&query);
}

/* SQLite walks past each row of an offset, so whole bands of scores are passed over by their counts. */
static enum store_result read_table(struct store *store, const char *sql, struct parameter list, struct store_page page,
                                    struct game_record *rows, size_t *count)
{
    int64_t below = INT64_MAX;
    struct query bands =
        query_open(store, "SELECT games, lowest FROM score_bands WHERE list = ? ORDER BY lowest DESC", WITH(list));
    for (size_t games; query_next(&bands) && (games = (size_t)query_take_number(&bands)) <= page.offset;) {
        page.offset -= games;
        below = query_take_number(&bands);
    }
    /* If that failed, the rest is only walked. */
    query_close(&bands);
    return read_rows(
        query_open(store, sql, WITH(list, sql_count(page.limit), sql_count(page.offset), sql_number(below))), rows,
        count);
}

static enum store_result read_latest(struct store *store, const char *sql, int64_t account, struct store_page page,
                                     struct game_record *rows, size_t *count)
{
    return read_rows(query_open(store, sql, WITH(sql_number(account), sql_count(page.limit), sql_count(page.offset))),
                     rows, count);
}

enum store_result store_scores_of_dungeon(struct store *store, const char *dungeon, struct store_page page,
                                          struct game_record *rows, size_t *count)
{
    return read_table(store, SELECT_RECORDS OF_DUNGEON BEST_FIRST PAGE, sql_text(dungeon), page, rows, count);
}

enum store_result store_scores_of_day(struct store *store, int day, struct store_page page, struct game_record *rows,
                                      size_t *count)
{
    return read_table(store, SELECT_RECORDS OF_DAY BEST_FIRST PAGE, sql_number(day), page, rows, count);
}

/* Higher bands are known by their counts, so only the games of its own are walked. */
#define RANK(table)                                                                                                    \
    "SELECT (SELECT count(*) FROM (SELECT 1 FROM games" table " AND score BETWEEN ?2 AND (?2 | 31)"                    \
    " AND (score > ?2 OR (ended, id) < (?3, ?4)) LIMIT ?5)), sum(games * (lowest > ?2)), sum(games)"                   \
    " FROM score_bands WHERE list = ?1"

enum store_result store_score_rank(struct store *store, const struct game_record *game, struct rank *out)
{
    struct query query =
        query_open(store, game->day ? RANK(OF_DAY) : RANK(OF_DUNGEON),
                   WITH(game->day ? sql_number(game->day) : sql_text(game->dungeon), sql_number(game->score),
                        sql_number(game->ended), sql_number(game->id), sql_number(RANK_MOST_WALKED)));
    if (query_next(&query)) {
        int64_t walked = query_take_number(&query);
        out->may_be_lower = walked == RANK_MOST_WALKED;
        out->place = 1 + walked + query_take_number(&query);
        out->total = query_take_number(&query);
    }
    return query_close_found(&query);
}

enum store_result store_scores_of_account(struct store *store, int64_t account, struct store_page page,
                                          struct game_record *rows, size_t *count)
{
    return read_latest(store, SELECT_RECORDS " WHERE account = ? AND" LATEST_FIRST PAGE, account, page, rows, count);
}

enum store_result store_scores_recent(struct store *store, struct store_page page, struct game_record *rows,
                                      size_t *count)
{
    return read_latest(store, SELECT_RECORDS " WHERE" LATEST_FIRST PAGE, 0, page, rows, count);
}

enum store_result store_daily_try(struct store *store, int64_t account, int day, enum daily_try *out)
{
    int64_t is_playing;
    enum store_result result =
        query_number(store,
                     "SELECT EXISTS (SELECT 1 FROM games WHERE account = ?1 AND day = ?2 AND " IN_PROGRESS ")"
                     " FROM daily_tries WHERE account = ?1 AND day = ?2",
                     WITH(sql_number(account), sql_number(day)), &is_playing);
    *out = result != STORE_OK ? DAILY_UNTRIED : is_playing ? DAILY_PLAYING : DAILY_OVER;
    return result == STORE_NOT_FOUND ? STORE_OK : result;
}
