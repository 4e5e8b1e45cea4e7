#include "host/views/lobby/ranked_pages.h"

#include <inttypes.h>

#include "common/utf8.h"
#include "common/width.h"
#include "host/env/tables.h"
#include "host/views/lobby/table.h"

/* A cell has no room for a wide character. */
static const char *title_of(const struct tournament *tournament)
{
    return width_is_narrow(bytes_of(tournament->title)) ? tournament->title : tournament->name;
}

static struct table_key choose_standings(struct visitor *visitor)
{
    struct env *env = visitor->peer->env;
    struct table *table = &visitor->table;
    struct table_key key = {visitor->place->chosen, .division = DIVISION_BOTS};
    struct tournament tournament = {0};
    int64_t bots;
    tournament_get(env, key.tournament, &tournament, &(struct refusal){0});
    store_table_size(env->store, &key, &bots);
    text_copy(table->title, sizeof table->title, bytes_of(title_of(&tournament)));
    table->ranking = tournament.ranking;
    table->has_bots = bots > 0;
    key.division = visitor->place->variant = table->has_bots ? visitor->place->variant : DIVISION_PEOPLE;
    return key;
}

static struct table_key choose_table(struct visitor *visitor)
{
    const struct env *env = visitor->peer->env;
    const struct lobby_place *place = visitor->place;
    struct score_table table = {.key = tables_key_of(catalog_offered(env->catalog, (size_t)place->variant))};
    if (place->chosen)
        store_table_get(env->store, place->chosen, &table);
    text_copy(visitor->table.title, sizeof visitor->table.title, bytes_of(tables_label(env->catalog, &table).text));
    return table.key;
}

enum store_result ranked_pages_read_scores(struct visitor *visitor, struct store_page page)
{
    const struct lobby_place *place = visitor->place;
    struct table_key key = place->page == PAGE_DAILY       ? (struct table_key){clock_today() - place->variant}
                           : place->page == PAGE_STANDINGS ? choose_standings(visitor)
                                                           : choose_table(visitor);
    return store_scores_of_table(visitor->peer->env->store, &key, page, visitor->table.finished, &visitor->table.count);
}

enum store_result ranked_pages_read_tables(struct visitor *visitor, struct store_page page)
{
    const struct env *env = visitor->peer->env;
    struct score_table tables[MOST_TABLE_ROWS + 1];
    enum store_result result = store_tables_list(env->store, NULL, page, tables, &visitor->table.count);
    for (size_t i = 0; i < visitor->table.count; i++) {
        const struct score_table *table = &tables[i];
        struct offer *row = &visitor->table.offers[i];
        row->id = table->id;
        text_copy(row->name, sizeof row->name, bytes_of(tables_label(env->catalog, table).text));
        text_format(row->aside, sizeof row->aside, "%" PRId64, table->games);
        text_format(row->description, sizeof row->description, "%" PRId64 " game%s, the last on %s.%s%s", table->games,
                    table->games == 1 ? "" : "s", clock_date(table->last_ended, "%F").text,
                    tables_is_retired(env->catalog, &table->key) ? " Its plan has since been changed or withdrawn."
                                                                 : "",
                    table->key.rules ? " It has only those of one version of the rules." : "");
    }
    return result;
}

static struct wording describe_leader(struct store *store, const struct tournament *tournament)
{
    struct game_record leader;
    if (!tournament_find_leader(store, tournament->id, &leader))
        return (struct wording){""};
    return wording_of("%s %s. ", leader.name, tournament_state(tournament) == TOURNAMENT_OVER ? "won" : "leads");
}

static struct wording describe_dates(const struct tournament *tournament)
{
    switch (tournament_state(tournament)) {
    case TOURNAMENT_COMING:
        return wording_of("From %s to %s.", tournament_date(tournament->opens).text,
                          tournament_date(tournament->closes).text);
    case TOURNAMENT_OPEN: return wording_of("Games must end by %s.", tournament_date(tournament->closes).text);
    default: return wording_of("It closed on %s.", tournament_date(tournament->closes).text);
    }
}

enum store_result ranked_pages_read_tournaments(struct visitor *visitor, struct store_page page)
{
    struct env *env = visitor->peer->env;
    struct tournament tournaments[MOST_TABLE_ROWS + 1];
    enum store_result result = tournaments_list(env, page, tournaments, &visitor->table.count);
    for (size_t i = 0; i < visitor->table.count; i++) {
        const struct tournament *tournament = &tournaments[i];
        struct offer *row = &visitor->table.offers[i];
        row->id = tournament->id;
        text_copy(row->name, sizeof row->name, bytes_of(title_of(tournament)));
        text_copy(row->aside, sizeof row->aside, bytes_of(tournament_timing(tournament).text));
        text_format(row->description, sizeof row->description, "%s%s %s%s",
                    describe_leader(env->store, tournament).text, tournament_terms(tournament).text,
                    tournament->is_by_invitation ? "By invitation. " : "", describe_dates(tournament).text);
    }
    return result;
}

void ranked_pages_find_featured(struct visitor *visitor)
{
    size_t count;
    visitor->featured = (struct tournament){0};
    store_tournaments_list(visitor->peer->env->store, clock_now(), (struct store_page){1}, &visitor->featured, &count);
    visitor->featured_is_over = tournament_state(&visitor->featured) == TOURNAMENT_OVER;
}

int64_t ranked_pages_tournament(const struct visitor *visitor)
{
    if (visitor->place->page == PAGE_TOURNAMENTS && visitor->table.count > 0)
        return visitor->table.offers[table_selected(visitor)].id;
    return visitor->place->page == PAGE_STANDINGS ? visitor->place->chosen : 0;
}

static void draw_way_in(struct text_writer *writer, const struct peer *peer, int64_t id)
{
    struct tournament tournament;
    struct tournament_entry entry = {0};
    struct refusal refusal;
    struct rank rank;
    if (!tournament_get(peer->env, id, &tournament, &refusal))
        return;
    bool is_admitted = tournament_admits(peer->env, &tournament, peer->account, &entry, &refusal);
    if (entry.is_playing)
        writer_key(writer, KEY_TOURNAMENTS, "Go on with your try");
    else if (is_admitted)
        writer_key(writer, KEY_TOURNAMENTS, wording_of("Play %s", tournament_next_try(&tournament, &entry).text).text);
    else if (!peer->account && tournament_state(&tournament) == TOURNAMENT_OPEN)
        writer_key(writer, KEY_TOURNAMENTS, "Log in to play");
    if (entry.best_game && store_score_rank(peer->env->store, entry.best_game, &rank) == STORE_OK)
        writer_print(writer, COLOUR_BRIGHT_CYAN, "Rank %" PRId64 " of %" PRId64, rank.place, rank.table.games);
}

void ranked_pages_draw_key(struct text_writer *writer, const struct visitor *visitor)
{
    const struct tournament *featured = &visitor->featured;
    if (ranked_pages_tournament(visitor)) {
        draw_way_in(writer, visitor->peer, ranked_pages_tournament(visitor));
    } else if (featured->id && visitor->featured_is_over) {
        writer_key(writer, KEY_TOURNAMENTS, "Tournaments");
    } else if (featured->id) {
        struct wording timing = tournament_timing(featured);
        const char *title = title_of(featured);
        int room = LOBBY_HALF - LOBBY_MARGIN - (int)(strlen("e , ") + strlen(timing.text));
        writer_print(writer, STYLE_KEY, "%c ", KEY_TOURNAMENTS);
        writer_column(writer, -int_min(room, (int)utf8_length(bytes_of(title))), COLOUR_BRIGHT_MAGENTA, "%s", title);
        writer_print(writer, STYLE_TEXT, ", %s", timing.text);
        writer_choice(writer, LOBBY_MARGIN, KEY_TOURNAMENTS, "Tournaments");
    }
}
