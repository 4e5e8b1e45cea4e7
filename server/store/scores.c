#include "store/scores.h"

#include "store/internal/record_row.h"

/* Each is spelt as its index is, so that rows come in order and none is read but those wanted. */
#define OF_DUNGEON " WHERE ranked AND day = 0 AND dungeon = ? ORDER BY score DESC, ended, id"
#define OF_DAY " WHERE ranked AND day > 0 AND day = ? ORDER BY score DESC, ended, id"
#define LATEST_FIRST " ended IS NOT NULL ORDER BY ended DESC, id DESC"
#define PAGE " LIMIT ?2 OFFSET ?3"

static enum store_result read_page(struct store *store, const char *sql, struct parameter subject,
                                   struct store_page page, struct game_record *rows, size_t *count)
{
    struct query query = query_open(store, sql, WITH(subject, sql_count(page.limit), sql_count(page.offset)));
    for (*count = 0; query_next(&query); ++*count)
        record_take(&query, &rows[*count]);
    return query_close(&query);
}

enum store_result store_scores_of_dungeon(struct store *store, const char *dungeon, struct store_page page,
                                          struct game_record *rows, size_t *count)
{
    return read_page(store, SELECT_RECORDS OF_DUNGEON PAGE, sql_text(dungeon), page, rows, count);
}

enum store_result store_scores_of_day(struct store *store, int day, struct store_page page, struct game_record *rows,
                                      size_t *count)
{
    return read_page(store, SELECT_RECORDS OF_DAY PAGE, sql_number(day), page, rows, count);
}

enum store_result store_scores_of_account(struct store *store, int64_t account, struct store_page page,
                                          struct game_record *rows, size_t *count)
{
    return read_page(store, SELECT_RECORDS " WHERE account = ? AND" LATEST_FIRST PAGE, sql_number(account), page, rows,
                     count);
}

enum store_result store_scores_recent(struct store *store, struct store_page page, struct game_record *rows,
                                      size_t *count)
{
    return read_page(store, SELECT_RECORDS " WHERE" LATEST_FIRST PAGE, sql_number(0), page, rows, count);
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
