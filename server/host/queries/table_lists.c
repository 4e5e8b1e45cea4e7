#include "host/queries/table_lists.h"

#include "host/env/tables.h"
#include "host/env/tournaments/dates.h"
#include "host/env/tournaments/file.h"
#include "host/env/tournaments/tournaments.h"
#include "store/accounts.h"

static void put_entry(struct container *row, struct env *env, const struct tournament *tournament, int64_t account)
{
    struct tournament_entry entry = {0};
    struct refusal refusal;
    struct rank rank;
    if (!tournament_admits(env, tournament, account, &entry, &refusal))
        put_text(put_name(row, "barred"), refusal.why.text);
    put_int(put_name(row, "tries_used"), entry.tries_used);
    put_bool(put_name(row, "playing"), entry.is_playing);
    if (entry.best_game && store_score_rank(env->store, entry.best_game, &rank) == STORE_OK)
        put_int(put_name(row, "rank"), rank.place);
}

static void put_standings(struct container *row, struct store *store, int64_t tournament)
{
    struct game_record leader;
    int64_t people, bots;
    store_table_size(store, &(struct table_key){tournament}, &people);
    store_table_size(store, &(struct table_key){tournament, .division = DIVISION_BOTS}, &bots);
    put_int(put_name(row, "people"), people);
    put_int(put_name(row, "bots"), bots);
    if (tournament_find_leader(store, tournament, &leader))
        put_text(put_name(row, "leader"), leader.name);
}

static void put_tournament(struct container *rows, struct env *env, const struct tournament *tournament,
                           int64_t account)
{
    static const char *const states[] = {"coming", "open", "over"};
    struct container row = lists_open_row(rows, tournament->name);
    put_int(put_name(&row, "id"), tournament->id);
    put_text(put_name(&row, "title"), tournament->title);
    put_text(put_name(&row, "state"), states[tournament_state(tournament)]);
    put_int(put_name(&row, "opens"), tournament->opens / SECOND);
    put_int(put_name(&row, "closes"), tournament->closes / SECOND);
    put_text(put_name(&row, "timing"), tournament_timing(tournament).text);
    put_text(put_name(&row, "description"), tournament_terms(tournament).text);
    put_text(put_name(&row, "dungeon"), tournament->dungeon);
    put_int(put_name(&row, "tries"), tournament->tries);
    put_text(put_name(&row, "seeds"), seeds_names[tournament->seeds]);
    put_text(put_name(&row, "ranking"), ranking_names[tournament->ranking]);
    put_text(put_name(&row, "spectators"), spectators_names[tournament->spectators]);
    put_bool(put_name(&row, "invitation"), tournament->is_by_invitation);
    put_standings(&row, env->store, tournament->id);
    if (account)
        put_entry(&row, env, tournament, account);
    put_close_map(&row);
}

/* Its last moment, or now if the request names no day. */
static bool read_day(struct bytes day, int64_t *out, struct refusal *refusal)
{
    char text[256];
    text_copy(text, sizeof text, day);
    struct written_date date = {clock_today() - (strcmp(text, "yesterday") == 0)};
    struct problem problem;
    if (day.data && strcmp(text, "today") != 0 && strcmp(text, "yesterday") != 0 && !date_read(text, &date, &problem))
        return refuse(refusal, ERROR_INVALID, "That is no day: %s.", problem.text);
    *out = day.data ? (date.day + 1LL) * DAY - 1 : clock_now();
    return true;
}

static bool names_tournament(const struct request *request)
{
    return request->list.tournament.data || request->list.daily || request->list.day.data;
}

static bool find_tournament(struct env *env, const struct request *request, struct tournament *out,
                            struct refusal *refusal)
{
    int64_t time = 0;
    return read_day(request->list.day, &time, refusal) &&
           tournament_find(env, request->list.tournament.data ? request->list.tournament : bytes_of(DAILY_NAME), time,
                           out, refusal);
}

bool list_tournaments(const struct list_query *query, struct container *rows, struct refusal *refusal)
{
    struct env *env = query->rooms->sessions.env;
    struct account account = {0};
    char name[NAME_SIZE];
    text_copy(name, sizeof name, query->request->list.name);
    if (*name && store_account_find(env->store, name, &account) == STORE_NOT_FOUND)
        return refuse(refusal, ERROR_NOT_FOUND, "There is no such player here.");

    enum { MOST_ROWS = 100 };
    struct tournament found[MOST_ROWS];
    size_t count = query->page.offset == 0 && query->page.limit > 0;
    struct store_page page = {query->page.limit < MOST_ROWS ? query->page.limit : MOST_ROWS, query->page.offset};
    if (names_tournament(query->request) && !find_tournament(env, query->request, found, refusal))
        return false;
    if (!names_tournament(query->request) && tournaments_list(env, page, found, &count) != STORE_OK)
        return refuse_for_store(refusal, env);
    for (size_t i = 0; i < count; i++)
        put_tournament(rows, env, &found[i], account.id);
    return true;
}

bool list_tables(const struct list_query *query, struct container *rows, struct refusal *refusal)
{
    struct env *env = query->rooms->sessions.env;
    char dungeon[RECORD_DUNGEON_SIZE];
    text_copy(dungeon, sizeof dungeon, query->request->list.dungeon);
    struct score_table *tables = memory_alloc(query->page.limit * sizeof *tables);
    size_t count;
    enum store_result result = store_tables_list(env->store, *dungeon ? dungeon : NULL, query->page, tables, &count);
    for (const struct score_table *table = tables; table < tables + count; table++) {
        struct container row = lists_open_row(rows, tables_label(env->catalog, table).text);
        put_int(put_name(&row, "table"), table->id);
        put_text(put_name(&row, "dungeon"), table->key.dungeon);
        put_bool(put_name(&row, "retired"), tables_is_retired(env->catalog, &table->key));
        put_text(put_name(&row, "division"), division_names[table->key.division]);
        if (table->key.rules)
            put_int(put_name(&row, "rules"), table->key.rules);
        put_int(put_name(&row, "games"), table->games);
        put_int(put_name(&row, "ended"), table->last_ended / SECOND);
        put_close_map(&row);
    }
    free(tables);
    return result == STORE_OK || refuse_for_store(refusal, env);
}

/* A dungeon that the host no longer offers still has the table of its last plan. */
static bool choose_dungeon(struct env *env, struct bytes name, struct table_key *out, struct refusal *refusal)
{
    char text[RECORD_DUNGEON_SIZE];
    text_copy(text, sizeof text, name);
    const struct dungeon *offered = name.data ? catalog_find(env->catalog, text) : catalog_at(env->catalog, 0);
    if (offered) {
        *out = tables_key_of(offered);
        return true;
    }
    struct score_table last;
    size_t count;
    if (store_tables_list(env->store, text, (struct store_page){1}, &last, &count) != STORE_OK)
        return refuse_for_store(refusal, env);
    if (count > 0)
        *out = last.key;
    return count > 0 || refuse(refusal, ERROR_NOT_FOUND, "There is no such dungeon here.");
}

static bool choose_by_id(struct env *env, uint64_t id, struct table_key *out, struct refusal *refusal)
{
    struct score_table table;
    enum store_result result = store_table_get(env->store, (int64_t)id, &table);
    if (result == STORE_NOT_FOUND)
        return refuse(refusal, ERROR_NOT_FOUND, "There is no such table here.");
    if (result == STORE_OK)
        *out = table.key;
    return result == STORE_OK || refuse_for_store(refusal, env);
}

bool table_lists_choose(struct env *env, const struct request *request, struct table_key *out, struct refusal *refusal)
{
    if (request->list.table.given)
        return choose_by_id(env, request->list.table.value, out, refusal);
    struct tournament tournament = {0};
    *out = (struct table_key){0};
    if (!(names_tournament(request) ? find_tournament(env, request, &tournament, refusal)
                                    : choose_dungeon(env, request->list.dungeon, out, refusal)))
        return false;
    out->tournament = tournament.id;
    for (out->division = 0; out->division < DIVISION_COUNT; out->division++)
        if (!request->list.division.data ||
            bytes_equal(request->list.division, bytes_of(division_names[out->division])))
            return true;
    return refuse(refusal, ERROR_INVALID, "The divisions are people, bots, party2, party3 and party4.");
}
