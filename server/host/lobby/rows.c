#include "host/lobby/rows.h"

#include <inttypes.h>

#include "host/clock.h"
#include "host/host.h"
#include "host/lobby/table.h"
#include "host/views.h"
#include "host/watch/access.h"

/* Widths, as pen_column takes them. */
enum {
    NAME = -NAME_SIZE,
    DUNGEON = -14,
    DEPTH = 6,
    HIT_POINTS = 9,
    BAR = 8,
    IDLE = 6,
    WATCHERS = 10,
    RANK = 4,
    SCORE = 6,
    FATE = -29,
    AGE = 6,
    DESCRIPTION = -62,
    GAP = 2,
};

static void draw_duration(struct pen *pen, int width, int style, int64_t milliseconds)
{
    static const struct {
        int64_t length;
        char letter;
    } units[] = {{DAY, 'd'}, {HOUR, 'h'}, {MINUTE, 'm'}, {SECOND, 's'}};
    size_t unit = 0;
    while (units[unit].length > SECOND && milliseconds < units[unit].length)
        unit++;
    pen_column(pen, width, style, "%" PRId64 "%c", milliseconds / units[unit].length, units[unit].letter);
}

static void draw_gap(struct pen *pen)
{
    pen_repeat(pen, GAP, STYLE_TEXT, ' ');
}

static void draw_health(struct pen *pen, const struct live_game *game)
{
    int most = int_max(game->max_hit_points, 1), left = int_clamp(game->hit_points, 0, most);
    int style = left * 3 < most ? COLOUR_BRIGHT_RED : left * 3 < most * 2 ? COLOUR_YELLOW : COLOUR_BRIGHT_GREEN;
    int filled = (left * BAR + most - 1) / most;
    pen_column(pen, HIT_POINTS, style, "%d/%d", game->hit_points, game->max_hit_points);
    pen_repeat(pen, 1, style, ' ');
    pen_repeat(pen, filled, style, GLYPH_HALLWAY);
    pen_repeat(pen, BAR - filled, STYLE_ASIDE, GLYPH_FLOOR);
}

static void draw_live_game(struct pen *pen, const struct live_game *game)
{
    pen_column(pen, NAME, game->is_closed ? STYLE_TEXT : COLOUR_WHITE, "%s", game->name);
    pen_column(pen, DUNGEON, game->is_daily ? COLOUR_BRIGHT_MAGENTA : STYLE_TEXT, "%s%s",
               game->is_daily ? "daily" : game->dungeon, game->is_wizard ? " (wiz)" : "");
    pen_column(pen, DEPTH, STYLE_TEXT, "%d", game->depth);
    draw_health(pen, game);
    pen_repeat(pen, 1, STYLE_TEXT, ' ');
    draw_duration(pen, IDLE, STYLE_TEXT, game->idle);
    if (game->is_closed)
        pen_column(pen, WATCHERS + 1, COLOUR_BRIGHT_RED, "closed");
    else
        pen_column(pen, WATCHERS + 1, game->watchers ? COLOUR_BRIGHT_CYAN : STYLE_TEXT, "%d", game->watchers);
}

static void draw_finished_game(struct pen *pen, const struct game_record *record, size_t number)
{
    int64_t age = clock_now() - record->ended;
    pen_column(pen, RANK, STYLE_TEXT, "%zu", number);
    draw_gap(pen);
    pen_column(pen, NAME, COLOUR_WHITE, "%s", record->name);
    pen_column(pen, SCORE, COLOUR_YELLOW, "%" PRId64, record->score);
    pen_column(pen, DEPTH, STYLE_TEXT, "%d", record->progress.depth);
    draw_gap(pen);
    pen_column(pen, FATE, record->outcome == OUTCOME_WON ? COLOUR_BRIGHT_GREEN : STYLE_TEXT, "%s", record->cause);
    if (age < MINUTE)
        pen_column(pen, AGE, STYLE_TEXT, "now");
    else
        draw_duration(pen, AGE, STYLE_TEXT, age);
}

void rows_draw(struct pen *pen, const struct visitor *visitor, size_t index)
{
    const struct table *table = &visitor->table;
    if (visitor->place->page == PAGE_LIVE) {
        draw_live_game(pen, &table->live[index]);
    } else if (visitor->place->page == PAGE_DUNGEONS) {
        pen_column(pen, DUNGEON, COLOUR_WHITE, "%s", table->dungeons[index].name);
        pen_column(pen, DESCRIPTION, STYLE_TEXT, " %s", table->dungeons[index].description);
    } else {
        draw_finished_game(pen, &table->finished[index], table->first + index + 1);
    }
}

void rows_draw_headings(struct pen *pen, const struct visitor *visitor)
{
    static const struct heading {
        int width;
        const char *text;
    } live[] = {{NAME, "Player"},
                {DUNGEON, "Dungeon"},
                {DEPTH, "Level"},
                {HIT_POINTS + 1 + BAR, "Hit points"},
                {IDLE + 1, "Idle"},
                {WATCHERS + 1, "Watching"},
                {0}},
      finished[] = {{RANK + GAP, ""}, {NAME, "Player"}, {SCORE, "Score"}, {DEPTH, "Level"},
                    {GAP, ""},        {FATE, "Fate"},   {AGE, "Ago"},     {0}};
    if (visitor->place->page == PAGE_DUNGEONS || visitor->table.count == 0)
        return;
    for (const struct heading *each = visitor->place->page == PAGE_LIVE ? live : finished; each->text; each++)
        pen_column(pen, each->width, COLOUR_BROWN, "%s", each->text);
}

static void draw_finished_details(struct pen *pen, const struct game_record *record)
{
    pen_write(pen, STYLE_ASIDE, "Game %" PRId64 ": %s%s, %d turns", record->id, record->day ? "daily" : record->dungeon,
              record->ranked ? "" : ", unranked", record->progress.turns);
    if (!access_is_secret(record))
        pen_write(pen, STYLE_ASIDE, ", seed %" PRIu64, record->seed);
    if (!record->has_recording)
        pen_write(pen, STYLE_ASIDE, ", no replay");
}

void rows_draw_details(struct pen *pen, const struct visitor *visitor)
{
    const struct table *table = &visitor->table;
    if (table->count == 0)
        return;
    if (page_has_finished_games(visitor->place->page))
        draw_finished_details(pen, &table->finished[table_selected(visitor)]);
    else if (visitor->place->page == PAGE_DUNGEONS)
        pen_column(pen, pen->at.x - LOBBY_WIDTH, STYLE_TEXT, "%s",
                   table->dungeons[table_selected(visitor)].description);
    else
        pen_write(pen, STYLE_ASIDE, "Game %" PRId64 "%s", table->live[table_selected(visitor)].id,
                  table->live[table_selected(visitor)].is_secret ? ": shown only after your own daily try" : "");
}

const char *rows_why_none(const struct visitor *visitor)
{
    if (visitor->table.has_failed)
        return "The server cannot read its scores just now.";
    switch (visitor->place->page) {
    case PAGE_LIVE: return "Nobody is playing. Press p to go down first, or 4 for recent games.";
    case PAGE_DAILY: return "Nobody has finished this day's dungeon.";
    case PAGE_HISTORY:
        return visitor->connection->account ? "You have finished no game yet." : "Log in to see your games.";
    default: return "No game has been finished here yet.";
    }
}
