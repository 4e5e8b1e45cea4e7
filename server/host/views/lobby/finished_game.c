#include "host/views/lobby/finished_game.h"

#include <inttypes.h>

#include "host/live/archive.h"
#include "host/live/panning.h"
#include "host/recording/summary.h"
#include "host/views/lobby/table.h"

enum { KEY_MAP = 'm' };

static void reset(struct screen *screen, int width, int height)
{
    uint32_t step = screen->step;
    screen_reset(screen, width, height);
    screen->step = step;
}

static void take_map(struct screen *screen, const struct screen *last)
{
    reset(screen, last->map.width, last->map.height);
    for (struct point at = {0, 0}; at.y < last->map.height; at.y++)
        for (at.x = 0; at.x < last->map.width; at.x++)
            display_map_put(&screen->map, at, display_map_get(&last->map, at));
    screen_set_status(screen, &last->status);
    screen->focus = last->focus;
}

static void show(struct visitor *visitor, bool is_bare)
{
    const struct menu *summary = visitor->summary;
    struct menu bare = {0};
    menu_allow(&bare, KEY_MAP, "Back");
    const struct choices *choices = is_bare ? &bare.choices : &summary->choices;
    screen_set_panel(&visitor->screen, is_bare ? NULL : panel_copy(summary->panel));
    screen_set_prompt(&visitor->screen, is_bare ? "The last map. Arrows pan, m goes back." : NULL);
    screen_set_facts(&visitor->screen, FACT_CHOICES, choices->rows, choices->count);
}

/* `last` is NULL for want of a recording, and then `why` says so. */
static void make_summary(struct menu *menu, struct store *store, const struct game_record *record,
                         const struct screen *last, const char *why)
{
    char title[NOTICE_SIZE];
    text_format(title, sizeof title, "Game %" PRId64 ": %s", record_game(record), record->name);
    menu->panel = panel_new(title);
    if (last)
        summary_add_head(menu->panel, last->panel);
    else
        panel_line(menu->panel, STYLE_REFUSAL, "%s", why);
    panel_break(menu->panel);
    if (last) {
        menu_add(menu, KEY_MAP, "See the last map");
        menu_add(menu, CHORD_ENTER, "Replay");
    }
    menu_add(menu, CHORD_ESCAPE, "Back to the lobby");
    summary_add_rest(menu->panel, last ? last->panel : NULL);
    summary_add_facts(panel_break(menu->panel), store, record);
}

void finished_game_open(struct visitor *visitor)
{
    const struct game_record *listed = &visitor->table.finished[table_selected(visitor)];
    struct game_record record;
    struct playback playback;
    struct refusal refusal;
    struct recording_name name = {(uint64_t)listed->id, bytes_of(listed->name)};
    bool is_open = archive_open(visitor->rooms, visitor->peer, name, false, &record, &playback, &refusal);
    bool has_last =
        is_open && (playback_seek(&playback, UINT32_MAX) || archive_refuse(&playback, visitor->peer->env, &refusal));
    visitor->summary = memory_alloc(sizeof *visitor->summary);
    make_summary(visitor->summary, visitor->peer->env->store, listed, has_last ? &playback.screen : NULL,
                 refusal.why.text);
    if (has_last)
        take_map(&visitor->screen, &playback.screen);
    if (is_open)
        playback_close(&playback);
    show(visitor, false);
}

void finished_game_close(struct visitor *visitor)
{
    if (!visitor->summary)
        return;
    panel_free(visitor->summary->panel);
    free(visitor->summary);
    visitor->summary = NULL;
    reset(&visitor->screen, LOBBY_WIDTH, LOBBY_HEIGHT);
}

void finished_game_replay(struct visitor *visitor)
{
    const struct game_record *record = &visitor->table.finished[table_selected(visitor)];
    struct destination replay = {REQUEST_REPLAY, .game = record->id};
    if (record->party)
        text_copy(replay.name, sizeof replay.name, bytes_of(record->name));
    peer_go(visitor->peer, &replay);
}

void finished_game_press(struct visitor *visitor, struct chord chord)
{
    struct screen *screen = &visitor->screen;
    bool has_map = chord_is(visitor->summary->choices.rows[0].chord, KEY_MAP);
    if (!screen->panel) {
        if (!panning_press(&screen->focus, &screen->map, chord))
            show(visitor, false);
    } else if (has_map && chord_is(chord, KEY_MAP)) {
        show(visitor, true);
    } else {
        finished_game_close(visitor);
        if (has_map && chord_is(chord, CHORD_ENTER))
            finished_game_replay(visitor);
    }
}
