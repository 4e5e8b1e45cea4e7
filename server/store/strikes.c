#include "store/strikes.h"

#include "store/internal/query.h"
#include "store/scores.h"

enum store_result store_strike_add(struct store *store, const struct strike *strike)
{
    store_begin(store);
    query_run(store, "REPLACE INTO strikes (game, reason, created) VALUES (?, ?, ?)",
              WITH(sql_number(strike->game), sql_text(strike->reason), sql_number(strike->created)));
    return query_commit(store, store_game_set_ranked(store, strike->game, false));
}

enum store_result store_strike_remove(struct store *store, int64_t game)
{
    store_begin(store);
    enum store_result result = query_change(store, "DELETE FROM strikes WHERE game = ?", WITH(sql_number(game)));
    return query_commit(store, result == STORE_OK ? store_game_set_ranked(store, game, true) : result);
}

enum store_result store_strike_next(struct store *store, int64_t after, struct strike *out)
{
    struct query query = query_open(store, "SELECT game, reason, created FROM strikes WHERE game > ? ORDER BY game",
                                    WITH(sql_number(after)));
    if (query_next(&query)) {
        out->game = query_take_number(&query);
        query_take_text(&query, out->reason, sizeof out->reason);
        out->created = query_take_number(&query);
    }
    return query_close_found(&query);
}
