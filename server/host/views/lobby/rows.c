#include "host/views/lobby/rows.h"

#include <inttypes.h>

#include "host/views/lobby/feed.h"
#include "host/views/lobby/table.h"

/* Widths, as writer_column takes them. Each row's first columns fill the left half. */
enum {
    NAME = -NAME_SIZE,
    DEPTH = 6,
    HIT_POINTS = 10,
    BAR = 8,
    DUNGEON = -14,
    IDLE = 4,
    WATCHERS = 9,
    RANK = 4,
    SCORE = 6,
    FATE = -32,
    AGE = 5,
    GAP = 2,
};

static void draw_duration(struct text_writer *writer, int width, int style, int64_t milliseconds)
{
    static const struct {
        int64_t length;
        char letter;
    } units[] = {{DAY, 'd'}, {HOUR, 'h'}, {MINUTE, 'm'}, {SECOND, 's'}};
    size_t unit = 0;
    while (units[unit].length > SECOND && milliseconds < units[unit].length)
        unit++;
    writer_column(writer, width, style, "%" PRId64 "%c", milliseconds / units[unit].length, units[unit].letter);
}

void rows_draw_age(struct text_writer *writer, int width, int64_t time)
{
    int64_t age = clock_now() - time;
    if (age < MINUTE)
        writer_column(writer, width, STYLE_TEXT, "now");
    else
        draw_duration(writer, width, STYLE_TEXT, age);
}

static void draw_gap(struct text_writer *writer)
{
    writer_repeat(writer, GAP, STYLE_TEXT, ' ');
}

static void draw_health(struct text_writer *writer, const struct live_game *game)
{
    int most = int_max(game->max_hit_points, 1), left = int_clamp(game->hit_points, 0, most);
    int style = left * 3 < most ? COLOUR_BRIGHT_RED : left * 3 < most * 2 ? COLOUR_YELLOW : COLOUR_BRIGHT_GREEN;
    int filled = (left * BAR + most - 1) / most;
    writer_column(writer, HIT_POINTS, style, "%d/%d", game->hit_points, game->max_hit_points);
    draw_gap(writer);
    writer_repeat(writer, filled, style, GLYPH_HALLWAY);
    writer_repeat(writer, BAR - filled, STYLE_ASIDE, GLYPH_FLOOR);
}

/* As " +2", to follow a name. */
static const char *friends_of(int party_size)
{
    static const char *const words[] = {"", "", " +1", " +2", " +3"};
    return words[int_clamp(party_size, 0, PARTY_MOST_SEATS)];
}

static void draw_live_game(struct text_writer *writer, const struct live_game *game)
{
    writer_column(writer, NAME, game->is_closed ? STYLE_TEXT : COLOUR_WHITE, "%s%s", game->name,
                  friends_of(game->party_size));
    writer_column(writer, DEPTH, STYLE_TEXT, "%d", game->depth);
    draw_health(writer, game);
    draw_gap(writer);
    writer_column(writer, DUNGEON, game->tournament ? COLOUR_BRIGHT_MAGENTA : STYLE_TEXT, "%s%s",
                  game->tournament ? game->tournament_name : game->dungeon, game->is_wizard ? " (wiz)" : "");
    draw_duration(writer, IDLE, STYLE_TEXT, game->idle);
    if (game->is_closed)
        writer_column(writer, WATCHERS, COLOUR_BRIGHT_RED, "closed");
    else
        writer_column(writer, WATCHERS, game->watchers ? COLOUR_BRIGHT_CYAN : STYLE_TEXT, "%d", game->watchers);
}

static struct wording mark_of(const struct game_record *record, const char *separator)
{
    if (record->rules_version < GAME_RULES_VERSION)
        return wording_of("%s %srules %d", separator, record->is_by_bot ? "bot, " : "", record->rules_version);
    return record->is_by_bot ? wording_of("%s bot", separator) : (struct wording){""};
}

static void draw_offer(struct text_writer *writer, const struct offer *offer)
{
    int aside = (int)strlen(offer->aside);
    writer_column(writer, writer->at.x + aside + 2 - LOBBY_HALF, COLOUR_WHITE, "%s", offer->name);
    writer_print(writer, STYLE_TEXT, " %s", offer->aside);
}

static void draw_finished_game(struct text_writer *writer, const struct game_record *record, size_t number, int ranking)
{
    writer_column(writer, RANK, STYLE_TEXT, "%zu", number);
    int name_end = writer->at.x - NAME;
    writer_print(writer, COLOUR_WHITE, " %s%s", record->name, friends_of(record->party_size));
    if (writer->at.x < name_end)
        writer_column(writer, writer->at.x - name_end, STYLE_ASIDE, "%s", mark_of(record, "").text);
    writer->at.x = name_end;
    if (ranking != RANKING_BY_TURNS)
        writer_column(writer, SCORE, ranking == RANKING_BY_SCORE ? COLOUR_YELLOW : STYLE_TEXT, "%" PRId64,
                      record->score);
    else if (record->outcome == OUTCOME_WON)
        writer_column(writer, SCORE, COLOUR_YELLOW, "%d", record->progress.turns);
    else
        writer_column(writer, SCORE, STYLE_TEXT, "-");
    writer_column(writer, DEPTH, ranking == RANKING_BY_DEPTH ? COLOUR_YELLOW : STYLE_TEXT, "%d",
                  ranking == RANKING_BY_SCORE ? record->progress.depth : record->progress.deepest);
    draw_gap(writer);
    writer_column(writer, FATE, record->outcome == OUTCOME_WON ? COLOUR_BRIGHT_GREEN : STYLE_TEXT, "%s", record->cause);
    rows_draw_age(writer, AGE, record->ended);
}

void rows_draw(struct text_writer *writer, const struct visitor *visitor, size_t index)
{
    const struct table *table = &visitor->table;
    if (visitor->place->page == PAGE_LIVE) {
        draw_live_game(writer, &table->live[index]);
    } else if (visitor->place->page == PAGE_FEED) {
        feed_draw_row(writer, &table->news[index]);
    } else if (page_has_offers(visitor->place->page)) {
        draw_offer(writer, &table->offers[index]);
    } else {
        draw_finished_game(writer, &table->finished[index], table->first + index + 1, table->ranking);
    }
}

void rows_draw_headings(struct text_writer *writer, const struct visitor *visitor)
{
    static const struct heading {
        int width;
        const char *text;
    } live[] = {{NAME, "Player"},     {DEPTH, "Level"}, {HIT_POINTS, "Hp"},     {GAP + BAR + GAP, ""},
                {DUNGEON, "Dungeon"}, {IDLE, "Idle"},   {WATCHERS, "Watching"}, {0}},
      finished[] = {{RANK, ""}, {NAME, " Player"}, {SCORE, "Score"}, {DEPTH, "Level"},
                    {GAP, ""},  {FATE, "Fate"},    {AGE, "Ago"},     {0}};
    if (page_has_offers(visitor->place->page) || visitor->place->page == PAGE_FEED || visitor->table.count == 0)
        return;
    for (const struct heading *each = visitor->place->page == PAGE_LIVE ? live : finished; each->text; each++)
        writer_column(writer, each->width, COLOUR_BROWN, "%s",
                      visitor->table.ranking == RANKING_BY_TURNS && strcmp(each->text, "Score") == 0 ? "Turns"
                                                                                                     : each->text);
}

static void draw_finished_details(struct text_writer *writer, struct store *store, const struct game_record *record)
{
    if (record->party_size > 1) {
        char names[PARTY_NAMES_SIZE];
        store_game_names(store, record, names);
        writer_print(writer, STYLE_ASIDE, "Game %" PRId64 ": %s, by %s", record->party, record->dungeon, names);
        return;
    }
    writer_column(writer, LOBBY_MARGIN - LOBBY_HALF, STYLE_ASIDE, "Game %" PRId64 ": %s%s%s%s", record->id,
                  record_venue(record), mark_of(record, ",").text, record->ranked ? "" : ", unranked",
                  record->has_recording ? "" : ", no replay");
    writer_print(writer, STYLE_ASIDE, " %d turns", record->progress.turns);
    if (!record_withholds_seed(record))
        writer_print(writer, STYLE_ASIDE, ", seed %" PRIu64, record->seed);
}

static void draw_live_details(struct text_writer *writer, const struct live_game *game)
{
    writer_print(writer, STYLE_ASIDE, "Game %" PRId64 ": %s", game->game,
                 game->is_closed ? "closed to spectators"
                 : game->is_sealed
                     ? (tournament_is_daily(game->tournament) ? "daily; try yours first" : "in a tournament")
                     : game->dungeon);
}

void rows_draw_details(struct text_writer *writer, const struct visitor *visitor)
{
    if (visitor->place->page == PAGE_LIVE)
        draw_live_details(writer, &visitor->table.live[table_selected(visitor)]);
    else if (visitor->place->page == PAGE_FEED)
        writer_print(writer, STYLE_ASIDE, "Game %" PRId64,
                     record_game(&visitor->table.news[table_selected(visitor)].record));
    else
        draw_finished_details(writer, visitor->peer->env->store, &visitor->table.finished[table_selected(visitor)]);
}

const char *rows_why_none(const struct visitor *visitor)
{
    if (visitor->table.has_failed)
        return "The server cannot read its scores just now.";
    switch (visitor->place->page) {
    case PAGE_LIVE: return "Nobody is playing. Press p to go down first, or 4 for recent games.";
    case PAGE_SCORES:
        return "No game has been finished in this table yet. Press a for the others: earlier plans, bots and parties.";
    case PAGE_STANDINGS: return "Nobody has finished a try.";
    case PAGE_TOURNAMENTS: return "No tournament has been held here yet.";
    case PAGE_DAILY: return "Nobody has finished this day's dungeon.";
    case PAGE_FEED: return "Milestones and deaths will be told here.";
    case PAGE_HISTORY: return visitor->peer->account ? "You have finished no game yet." : "Log in to see your games.";
    default: return "No game has been finished here yet.";
    }
}
