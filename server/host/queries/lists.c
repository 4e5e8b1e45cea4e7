#include "host/queries/lists.h"

#include "host/env/config/values.h"
#include "host/env/tournaments/tournaments.h"
#include "host/queries/showcase_lists.h"
#include "host/queries/table_lists.h"

enum {
    USUAL_ROWS = 100,
    MOST_ROWS = 1000,
};

struct container lists_open_row(struct container *rows, const char *name)
{
    rows->count++;
    struct container row = put_open(rows->out);
    put_text(put_name(&row, "name"), name);
    return row;
}

static void put_tournament(struct container *row, int64_t id, const char *name, bool is_sealed)
{
    put_bool(put_name(row, "daily"), tournament_is_daily(id));
    if (id) {
        put_text(put_name(row, "tournament"), name);
        put_bool(put_name(row, "sealed"), is_sealed);
    }
}

static void put_withheld(struct container *row, const struct list_query *query, const struct game_record *record)
{
    if (record_is_sealed(record) && record->account != query->viewer &&
        !tournament_lets_see(query->rooms->sessions.env, record->tournament, query->viewer, record->name,
                             &(struct refusal){0}))
        put_bool(put_name(row, "withheld"), true);
}

static void put_live_game(struct container *rows, const struct list_query *query, const struct session *session)
{
    struct live_game game = roster_describe(room_of(session));
    struct container row = lists_open_row(rows, game.name);
    put_int(put_name(&row, "game"), game.game);
    if (game.party_size > 1)
        put_int(put_name(&row, "party_size"), game.party_size);
    put_text(put_name(&row, "dungeon"), game.dungeon);
    put_int(put_name(&row, "depth"), game.depth);
    put_int(put_name(&row, "hp"), game.hit_points);
    put_int(put_name(&row, "max_hp"), game.max_hit_points);
    put_int(put_name(&row, "idle"), game.idle / SECOND);
    put_int(put_name(&row, "watchers"), game.watchers);
    put_bool(put_name(&row, "wizard"), game.is_wizard);
    put_tournament(&row, game.tournament, game.tournament_name, game.is_sealed);
    put_withheld(&row, query, &session->record);
    put_bool(put_name(&row, "closed"), game.is_closed);
    put_close_map(&row);
}

static bool list_games(const struct list_query *query, struct container *rows, struct refusal *refusal)
{
    (void)refusal;
    size_t passed = 0;
    for (const struct session *each = TAILQ_FIRST(&query->rooms->sessions.all); each && rows->count < query->page.limit;
         each = TAILQ_NEXT(each, link))
        if (session_is_live(each) && passed++ >= query->page.offset)
            put_live_game(rows, query, each);
    return true;
}

static bool list_dungeons(const struct list_query *query, struct container *rows, struct refusal *refusal)
{
    (void)refusal;
    const struct env *env = query->rooms->sessions.env;
    for (size_t i = query->page.offset; i < catalog_count(env->catalog) && rows->count < query->page.limit; i++) {
        struct container row = lists_open_row(rows, dungeon_name(catalog_at(env->catalog, i)));
        put_text(put_name(&row, "description"), dungeon_description(catalog_at(env->catalog, i)));
        put_bool(put_name(&row, "suggested"), catalog_at(env->catalog, i) == catalog_offered(env->catalog, 0));
        put_close_map(&row);
    }
    return true;
}

static bool list_banner(const struct list_query *query, struct container *rows, struct refusal *refusal)
{
    (void)refusal;
    struct buffer line = {0};
    const char *rest = query->rooms->sessions.env->settings.banner;
    for (size_t i = 0; *rest && rows->count < query->page.limit; i++, line.size = 0) {
        text_add_plain(&line, prose_take_line(&rest));
        if (i >= query->page.offset) {
            struct container row = lists_open_row(rows, buffer_text(&line));
            put_close_map(&row);
        }
    }
    buffer_free(&line);
    return true;
}

void lists_put_heroes(struct container *row, const struct party_seats *seats)
{
    put_array(put_name(row, "heroes"), (size_t)seats->count);
    for (int i = 0; i < seats->count; i++)
        put_text(row->out, seats->records[i].name);
}

static void put_party(struct container *row, struct store *store, const struct game_record *record)
{
    struct party_seats seats = {0};
    store_party_seats(store, record->party, &seats);
    put_int(put_name(row, "party_size"), record->party_size);
    lists_put_heroes(row, &seats);
}

void lists_put_finished_game(struct container *rows, const struct list_query *query, const struct game_record *record,
                             size_t rank)
{
    struct store *store = query->rooms->sessions.env->store;
    struct container row = lists_open_row(rows, record->name);
    if (rank)
        put_u64(put_name(&row, "rank"), rank);
    put_int(put_name(&row, "game"), record_game(record));
    if (record->party_size > 1)
        put_party(&row, store, record);
    put_text(put_name(&row, "dungeon"), record->dungeon);
    put_int(put_name(&row, "score"), record->score);
    put_int(put_name(&row, "depth"), record->progress.depth);
    put_int(put_name(&row, "deepest"), record->progress.deepest);
    put_text(put_name(&row, "outcome"), outcome_names[record->outcome]);
    put_text(put_name(&row, "cause"), record->cause);
    put_int(put_name(&row, "turns"), record->progress.turns);
    put_int(put_name(&row, "ended"), record->ended / SECOND);
    put_bool(put_name(&row, "ranked"), store_game_is_ranked(store, record));
    put_bool(put_name(&row, "wizard"), record->wizard);
    put_tournament(&row, record->tournament, record->tournament_name, record_is_sealed(record));
    put_withheld(&row, query, record);
    put_int(put_name(&row, "rules"), record->rules_version);
    put_bool(put_name(&row, "old_rules"), record->rules_version < GAME_RULES_VERSION);
    put_bool(put_name(&row, "bot"), record->is_by_bot);
    put_bool(put_name(&row, "recorded"), record->has_recording);
    if (!record_withholds_seed(record))
        put_u64(put_name(&row, "seed"), record->seed);
    put_close_map(&row);
}

static enum store_result find_history(struct store *store, struct bytes name, struct store_page page,
                                      struct game_record *records, size_t *count)
{
    struct account account;
    char text[NAME_SIZE];
    text_copy(text, sizeof text, name);
    enum store_result result = store_account_find(store, text, &account);
    return result == STORE_OK ? store_scores_of_account(store, account.id, page, records, count) : result;
}

static bool list_finished(const struct list_query *query, struct container *rows, struct refusal *refusal)
{
    struct env *env = query->rooms->sessions.env;
    bool is_recent = bytes_equal(query->request->list.what, bytes_of("recent")),
         is_ranked = !is_recent && !query->request->list.name.data;
    struct table_key table;
    if (is_ranked && !table_lists_choose(env, query->request, &table, refusal))
        return false;
    struct game_record *records = memory_alloc(query->page.limit * sizeof *records);
    size_t count = 0;
    enum store_result result;
    if (query->request->list.name.data)
        result = find_history(env->store, query->request->list.name, query->page, records, &count);
    else if (is_recent)
        result = store_scores_recent(env->store, query->page, records, &count);
    else
        result = store_scores_of_table(env->store, &table, query->page, records, &count);

    for (size_t i = 0; i < count; i++)
        lists_put_finished_game(rows, query, &records[i], is_ranked ? query->page.offset + i + 1 : 0);
    free(records);
    if (result == STORE_NOT_FOUND)
        return refuse(refusal, ERROR_NOT_FOUND, "There is no such player here.");
    return result == STORE_OK || refuse_for_store(refusal, env);
}

static lister *find_lister(struct bytes what)
{
    static const struct {
        const char *what;
        lister *list;
    } listers[] = {
        {"games", list_games},       {"scores", list_finished}, {"recent", list_finished},
        {"dungeons", list_dungeons}, {"tables", list_tables},   {"tournaments", list_tournaments},
        {"feed", list_feed},         {"career", list_career},   {"banner", list_banner},
    };
    for (size_t i = 0; i < COUNT_OF(listers); i++)
        if (bytes_equal(what, bytes_of(listers[i].what)))
            return listers[i].list;
    return NULL;
}

bool lists_include(struct bytes what)
{
    return find_lister(what) != NULL;
}

bool lists_put(struct live_rooms *rooms, int64_t viewer, const struct request *request, struct container *fields,
               struct refusal *refusal)
{
    lister *list = find_lister(request->list.what);
    if (!list)
        return refuse(refusal, ERROR_INVALID,
                      "The lists are games, scores, tables, tournaments, recent, dungeons, feed, career and banner.");
    uint64_t limit = request->list.limit.given ? request->list.limit.value : USUAL_ROWS;
    struct list_query query = {
        rooms, viewer, request, {limit < MOST_ROWS ? limit : MOST_ROWS, request->list.offset.value}};

    struct container rows = put_open(put_name(fields, "rows"));
    if (!list(&query, &rows, refusal))
        return false;
    put_close_array(&rows);
    return true;
}

bool serve_list(struct live_rooms *rooms, struct peer *peer, const struct request *request, struct refusal *refusal)
{
    struct container fields = send_ok_open(peer, REQUEST_LIST);
    if (!lists_put(rooms, peer->account, request, &fields, refusal))
        return false;
    send_ok_close(peer, &fields);
    return true;
}
