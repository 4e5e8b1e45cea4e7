#include "store/tournaments.h"

#include "store/internal/plans.h"
#include "store/internal/record_row.h"

#define SELECT_TOURNAMENTS                                                                                             \
    "SELECT id, name, title, opens, closes, dungeon, tries, seeds, ranking, spectators,"                               \
    " (SELECT edition FROM plans WHERE plans.id = plan), is_by_invitation, has_begun FROM tournaments"
/* FIRST_HOSTED_TOURNAMENT, spelt as the index has it. */
#define HOSTED "id >= 1000000"

static void take_tournament(struct query *query, struct tournament *out)
{
    out->id = query_take_number(query);
    query_take_text(query, out->name, sizeof out->name);
    query_take_text(query, out->title, sizeof out->title);
    out->opens = query_take_number(query);
    out->closes = query_take_number(query);
    query_take_text(query, out->dungeon, sizeof out->dungeon);
    out->tries = (int)query_take_number(query);
    out->seeds = (int)query_take_number(query) == SEEDS_OWN;
    out->ranking = int_clamp((int)query_take_number(query), RANKING_BY_SCORE, RANKING_BY_TURNS);
    out->spectators = int_clamp((int)query_take_number(query), SPECTATORS_NOBODY, SPECTATORS_ANYONE);
    out->edition = query_take_number(query);
    out->is_by_invitation = query_take_number(query);
    out->has_begun = query_take_number(query);
}

static enum store_result read_one(struct query query, struct tournament *out)
{
    if (query_next(&query))
        take_tournament(&query, out);
    return query_close_found(&query);
}

enum store_result store_tournament_put(struct store *store, struct tournament *tournament, const char *entrants,
                                       struct bytes plan)
{
    const struct tournament *t = tournament;
    store_begin(store);
    if (!t->id)
        query_number(store, "SELECT max(coalesce(max(id) + 1, 0), ?) FROM tournaments",
                     WITH(sql_number(FIRST_HOSTED_TOURNAMENT)), &tournament->id);
    enum store_result result = query_run(
        store,
        "INSERT INTO tournaments (id, name, title, opens, closes, dungeon, tries, seeds, ranking, spectators, plan,"
        " is_by_invitation, entrants) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12 != '', ?12)"
        " ON CONFLICT (id) DO UPDATE SET title = ?3, closes = ?5, is_by_invitation = ?12 != '', entrants = ?12",
        WITH(sql_number(t->id), sql_text(t->name), sql_text(t->title), sql_number(t->opens), sql_number(t->closes),
             sql_text(t->dungeon), sql_number(t->tries), sql_number(t->seeds), sql_number(t->ranking),
             sql_number(t->spectators), sql_number(plans_keep(store, plan)), sql_text(entrants)));
    return query_commit(store, result);
}

enum store_result store_tournaments_withdraw(struct store *store)
{
    return query_run(store, "DELETE FROM tournaments WHERE " HOSTED " AND NOT has_begun", NULL);
}

enum store_result store_tournament_get(struct store *store, int64_t id, struct tournament *out)
{
    return read_one(query_open(store, SELECT_TOURNAMENTS " WHERE id = ?", WITH(sql_number(id))), out);
}

enum store_result store_tournament_find(struct store *store, const char *name, int64_t time, struct tournament *out)
{
    return read_one(query_open(store,
                               SELECT_TOURNAMENTS
                               " WHERE id = coalesce("
                               "(SELECT id FROM tournaments WHERE name = ?1 AND opens < ?2 ORDER BY opens DESC),"
                               " (SELECT id FROM tournaments WHERE name = ?1 ORDER BY opens))",
                               WITH(sql_text(name), sql_number(time))),
                    out);
}

enum store_result store_tournaments_list(struct store *store, int64_t now, struct store_page page,
                                         struct tournament *rows, size_t *count)
{
#define BY_CLOSE(which)                                                                                                \
    "SELECT * FROM (" SELECT_TOURNAMENTS " INDEXED BY tournaments_by_close WHERE " HOSTED " AND " which                \
    " LIMIT ?2 + ?3)"
    struct query query = query_open(
        store,
        BY_CLOSE("closes > ?1 ORDER BY closes") " UNION ALL " BY_CLOSE(
            "closes <= ?1 ORDER BY closes DESC") " LIMIT ?2 OFFSET ?3",
        WITH(sql_number(now), sql_count(page.limit), sql_count(page.offset < INT32_MAX ? page.offset : INT32_MAX)));
    for (*count = 0; query_next(&query); ++*count)
        take_tournament(&query, &rows[*count]);
    return query_close(&query);
}

enum store_result store_tournament_plan(struct store *store, int64_t id, struct buffer *out)
{
    int64_t plan;
    enum store_result result =
        query_number(store, "SELECT plan FROM tournaments WHERE id = ?", WITH(sql_number(id)), &plan);
    return result == STORE_OK ? plans_read(store, plan, out) : result;
}

enum store_result store_tournament_entry(struct store *store, int64_t id, int64_t account, struct tournament_entry *out)
{
    struct query query = query_open(
        store,
        "SELECT NOT EXISTS (SELECT 1 FROM tournaments WHERE id = ?1 AND is_by_invitation AND NOT EXISTS (SELECT 1 FROM"
        " (SELECT name AS known FROM accounts WHERE id = ?2 UNION ALL SELECT name FROM former_names WHERE account = ?2)"
        " WHERE instr(lower(entrants), ' ' || lower(known) || ' '))),"
        " (SELECT tries FROM entries WHERE account = ?2 AND tournament = ?1),"
        " EXISTS (SELECT 1 FROM games INDEXED BY games_in_progress"
        " WHERE account = ?2 AND tournament = ?1 AND " IN_PROGRESS "),"
        " (SELECT id FROM games WHERE ranked AND tournament != 0 AND account = ?2 AND tournament = ?1"
        " ORDER BY merit DESC, ended, id)",
        WITH(sql_number(id), sql_number(account)));
    *out = (struct tournament_entry){0};
    if (query_next(&query)) {
        out->is_invited = query_take_number(&query);
        out->tries_used = (int)query_take_number(&query);
        out->is_playing = query_take_number(&query);
        out->best_game = query_take_number(&query);
    }
    return query_close(&query);
}
