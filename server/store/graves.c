#include "store/graves.h"

#include "store/internal/query.h"

/* Of `games` joined with `accounts`. */
#define MAY_BE_NAMED "ranked AND " NOT_DELETED

enum store_result store_grave_add(struct store *store, int64_t game, const struct remains *remains)
{
    const struct prowess *prowess = &remains->prowess;
    store_begin(store);
    query_run(store,
              "REPLACE INTO graves SELECT games.id, edition, ?2, account, ?3, ?4, ?5, ?6, ?7, ?8"
              " FROM games JOIN plans ON plans.id = plan WHERE games.id = ?1 AND ranked AND NOT by_bot"
              " AND closed IS NOT TRUE",
              WITH(sql_number(game), sql_number(remains->depth), sql_text(remains->inscription.epitaph),
                   sql_number(prowess->level), sql_number(prowess->hit_points), sql_number(prowess->armour),
                   sql_number(prowess->damage), sql_text(remains->pack)));
    query_run(store,
              "DELETE FROM graves WHERE game IN (SELECT game FROM graves INDEXED BY graves_in_order"
              " WHERE (edition, depth) = (SELECT edition, depth FROM graves WHERE game = ?)"
              " ORDER BY game DESC LIMIT -1 OFFSET ?)",
              WITH(sql_number(game), sql_number(GRAVES_A_DEPTH)));
    return store_commit(store);
}

enum store_result store_grave_note_met(struct store *store, int64_t grave, int64_t account)
{
    return query_run(store, "INSERT OR IGNORE INTO graves_met SELECT game, ? FROM graves WHERE game = ?",
                     WITH(sql_number(account), sql_number(grave)));
}

static enum store_result read_remains(struct query query, struct remains *out)
{
    if (query_next(&query)) {
        struct inscription *words = &out->inscription;
        words->game = query_take_number(&query);
        query_take_text(&query, words->name, sizeof words->name);
        query_take_text(&query, words->cause, sizeof words->cause);
        query_take_text(&query, words->epitaph, sizeof words->epitaph);
        out->depth = (int)query_take_number(&query);
        out->prowess.level = (int)query_take_number(&query);
        out->prowess.hit_points = (int)query_take_number(&query);
        out->prowess.armour = (int)query_take_number(&query);
        out->prowess.damage = (int)query_take_number(&query);
        query_take_text(&query, out->pack, sizeof out->pack);
    }
    return query_close_found(&query);
}

enum store_result store_grave_choose(struct store *store, const struct grave_wish *wish, struct remains *out)
{
    int64_t unmet[GRAVES_A_DEPTH];
    size_t count = 0;
    struct query query =
        query_open(store,
                   "SELECT game FROM graves WHERE edition = ?1 AND depth = ?2 AND (account != ?3 OR ?4)"
                   " AND NOT EXISTS (SELECT 1 FROM graves_met WHERE grave = game AND finder = ?3)",
                   WITH(sql_number(wish->edition), sql_number(wish->depth), sql_number(wish->finder),
                        sql_number(wish->takes_own)));
    while (count < GRAVES_A_DEPTH && query_next(&query))
        unmet[count++] = query_take_number(&query);
    enum store_result result = query_close(&query);
    if (result != STORE_OK)
        return result;

    result = STORE_NOT_FOUND;
    for (size_t i = 0; i < count && result == STORE_NOT_FOUND; i++)
        result = read_remains(
            query_open(store,
                       "SELECT game, name, cause, epitaph, graves.depth, level, hit_points, armour, damage, pack"
                       " FROM graves JOIN games ON games.id = game JOIN accounts ON accounts.id = games.account"
                       " WHERE game = ? AND " MAY_BE_NAMED,
                       WITH(sql_number(unmet[(wish->lot + i) % count]))),
            out);
    return result;
}

enum store_result store_grave_name(struct store *store, int64_t grave, char out[NAME_SIZE])
{
    struct query query = query_open(
        store, "SELECT name FROM games JOIN accounts ON accounts.id = account WHERE games.id = ? AND " MAY_BE_NAMED,
        WITH(sql_number(grave)));
    *out = '\0';
    if (query_next(&query))
        query_take_text(&query, out, NAME_SIZE);
    return query_close(&query);
}
