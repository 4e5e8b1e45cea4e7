#include "host/views/play/standing.h"

#include <inttypes.h>

#include "host/env/tables.h"
#include "host/env/tournaments/tournaments.h"
#include "host/session/party.h"

/* What a terminal of 24 rows has left under a tombstone, with the keys still in view. */
enum { ROWS = 4, STYLE_OWN = COLOUR_WHITE | STYLE_BOLD | STYLE_ON(COLOUR_BLUE) };

/* The hero's own row, or that of the friend who holds their party's place. */
static const struct game_record *find_place_holder(const struct session *session)
{
    EACH_SESSION (friend, session->party)
        if (friend->is_finished && friend->record.ranked && friend->record.ended == session->record.ended)
            return &friend->record;
    return &session->record;
}

static const char *why_unranked(const struct session *session)
{
    const struct game_record *record = &session->record;
    if (record->wizard)
        return "a wizard's game";
    if (record->chosen_seed)
        return "the seed was chosen";
    if (!session->is_finished)
        return "the score is not stored yet";
    if (record_is_late(record))
        return tournament_is_daily(record->tournament) ? "ended after its day" : "ended after the close";
    if (find_place_holder(session)->ranked)
        return NULL;
    return party_goes_on(session->party) ? "the party goes on without you" : "given up at the start";
}

static void add_row(struct panel *panel, struct store *store, const char *place, const struct game_record *record,
                    bool is_own)
{
    char names[PARTY_NAMES_SIZE];
    store_game_names(store, record, names);
    panel_line(panel, is_own ? STYLE_OWN : STYLE_TEXT, "%c%6s %-14.14s%7" PRId64 " points, level %-2d",
               is_own ? '@' : ' ', place, names, record->score, record->progress.depth);
}

/* Of several tries at a tournament, only the best has a rank. */
static enum store_result find_rank(struct store *store, struct game_record *game, struct rank *rank)
{
    struct tournament_entry entry = {0};
    if (game->tournament && store_tournament_entry(store, game->tournament, game->account, &entry) == STORE_OK &&
        entry.best_game)
        store_game_get(store, entry.best_game, game);
    return store_score_rank(store, game->id, rank);
}

void standing_add(struct panel *panel, const struct session *session)
{
    struct store *store = session->all->env->store;
    const struct game_record *own = find_place_holder(session);
    const char *why = why_unranked(session);
    struct game_record best[ROWS];
    size_t count;
    struct rank rank = {.table.key = tables_key_of(session->party->dungeon)};
    if (own->party_size > 1)
        rank.table.key.division = own->party_size;
    rank.table.key.tournament = own->tournament;
    struct game_record ranked = *own;
    if ((!why && find_rank(store, &ranked, &rank) != STORE_OK) ||
        store_scores_of_table(store, &rank.table.key, (struct store_page){ROWS}, best, &count) != STORE_OK) {
        panel_line(panel, COLOUR_BRIGHT_RED, "The scores cannot be read just now.");
        return;
    }

    struct wording table = wording_of("%s%s%s", tournament_is_daily(own->tournament) ? "the " : "", record_venue(own),
                                      tables_qualifier(&rank.table.key).text);
    char place[sizeof "9223372036854775807"];
    text_format(place, sizeof place, "%" PRId64, rank.place);
    if (why)
        panel_line(panel, COLOUR_BRIGHT_CYAN, "Unranked: %s.", why);
    else
        panel_line(panel, COLOUR_BRIGHT_CYAN | STYLE_BOLD, "Rank %s of %" PRId64 " in %s%s", place, rank.table.games,
                   table.text,
                   ranked.id != own->id                      ? ", by an earlier try."
                   : rank.place == 1 && rank.table.games > 1 ? ": the best!"
                                                             : ".");
    if (why && count > 0)
        panel_line(panel, STYLE_TEXT, "The best in %s:", table.text);
    for (size_t i = 0; i < count && i + (why || rank.place > ROWS) < ROWS; i++)
        add_row(panel, store, (char[]){(char)('1' + i), '\0'}, &best[i], best[i].id == ranked.id);
    if (rank.place > ROWS)
        add_row(panel, store, place, &ranked, true);
}
