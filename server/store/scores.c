#include "store/scores.h"

#include "store/internal/listings.h"
#include "store/internal/record_row.h"

static enum store_result find_table(struct store *store, const struct table_key *key, int64_t *id)
{
    struct table_key of_tournament = {.tournament = key->tournament, .division = key->division};
    key = key->tournament ? &of_tournament : key;
    return query_number(store,
                        "SELECT id FROM score_tables"
                        " WHERE tournament = ? AND dungeon = ? AND edition = ? AND rules = ? AND division = ?",
                        WITH(sql_number(key->tournament), sql_text(key->dungeon), sql_number(key->edition),
                             sql_number(key->rules), sql_number(key->division)),
                        id);
}

enum store_result store_table_size(struct store *store, const struct table_key *key, int64_t *games)
{
    struct score_table table = {0};
    enum store_result result = find_table(store, key, &table.id);
    if (result == STORE_OK)
        result = store_table_get(store, table.id, &table);
    *games = table.games;
    return result == STORE_NOT_FOUND ? STORE_OK : result;
}

enum store_result store_scores_of_table(struct store *store, const struct table_key *key, struct store_page page,
                                        struct game_record *rows, size_t *count)
{
    *count = 0;
    int64_t table;
    enum store_result result = find_table(store, key, &table);
    if (result == STORE_OK)
        return listings_read(store, table, page, rows, count);
    return result == STORE_NOT_FOUND ? STORE_OK : result;
}

#define TABLE_COLUMNS "id, tournament, dungeon, edition, rules, division, games, last_ended"

static void take_table(struct query *query, struct score_table *out)
{
    out->id = query_take_number(query);
    out->key.tournament = query_take_number(query);
    query_take_text(query, out->key.dungeon, sizeof out->key.dungeon);
    out->key.edition = query_take_number(query);
    out->key.rules = (int)query_take_number(query);
    out->key.division = int_clamp((int)query_take_number(query), 0, DIVISION_COUNT - 1);
    out->games = query_take_number(query);
    out->last_ended = query_take_number(query);
}

static enum store_result read_table(struct query query, struct score_table *out)
{
    if (query_next(&query))
        take_table(&query, out);
    return query_close_found(&query);
}

enum store_result store_table_get(struct store *store, int64_t id, struct score_table *out)
{
    return read_table(
        query_open(store, "SELECT " TABLE_COLUMNS " FROM score_tables WHERE id = ?", WITH(sql_number(id))), out);
}

#define OF_SAME_PLAN " FROM score_tables WHERE tournament = 0 AND dungeon = own.dungeon AND edition = own.edition"

enum store_result store_tables_list(struct store *store, const char *dungeon, struct store_page page,
                                    struct score_table *rows, size_t *count)
{
    struct query query = query_open(
        store,
        "SELECT " TABLE_COLUMNS " FROM score_tables AS own"
        " WHERE tournament = 0 AND games > 0 AND dungeon BETWEEN ? AND ?"
        " AND (rules = 0 OR games < (SELECT games" OF_SAME_PLAN " AND rules = 0 AND division = own.division))"
        " ORDER BY dungeon, (SELECT max(last_ended)" OF_SAME_PLAN ") DESC, edition, division, rules LIMIT ? OFFSET ?",
        WITH(sql_text(dungeon ? dungeon : ""), sql_text(dungeon ? dungeon : "~"), sql_count(page.limit),
             sql_count(page.offset)));
    for (*count = 0; query_next(&query); ++*count)
        take_table(&query, &rows[*count]);
    return query_close(&query);
}

enum store_result store_score_rank(struct store *store, int64_t game, struct rank *out)
{
    enum store_result result = read_table(
        query_open(store,
                   "SELECT " TABLE_COLUMNS " FROM game_tables NATURAL JOIN score_tables WHERE game = ? AND rules = 0",
                   WITH(sql_number(game))),
        &out->table);
    return result == STORE_OK ? listings_place(store, out->table.id, game, &out->place) : result;
}

enum store_result store_game_set_ranked(struct store *store, int64_t game, bool ranked)
{
    return query_change(store, "UPDATE games SET ranked = ? WHERE id = ? AND ended IS NOT NULL",
                        WITH(sql_number(ranked), sql_number(game)));
}

enum store_result store_scores_of_account(struct store *store, int64_t account, struct store_page page,
                                          struct game_record *rows, size_t *count)
{
    *count = 0;
    return account > 0 ? listings_read(store, -account, page, rows, count) : STORE_OK;
}

enum store_result store_scores_recent(struct store *store, struct store_page page, struct game_record *rows,
                                      size_t *count)
{
    return listings_read(store, LIST_OF_RECENT, page, rows, count);
}
