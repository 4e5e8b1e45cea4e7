#include "host/views/lobby/player_page.h"

#include <inttypes.h>

#include "common/utf8.h"
#include "host/live/showcase.h"
#include "host/peer/menu.h"
#include "host/views/lobby/table.h"

enum { KEY_WATCH = 'w', KEY_GAMES = 'g', STYLE_HEADING = COLOUR_BROWN, BAR_CELLS = 8 };

struct player_page {
    char usual_name[NAME_SIZE];
    bool is_shown;
    struct profile profile;
    struct choices choices;
};

#define add_figure(panel, label, ...)                                                                                  \
    (panel_line(panel, STYLE_TEXT, "%-9s", label), panel_span(panel, COLOUR_WHITE, __VA_ARGS__))

static void add_figures(struct panel *panel, const struct career *career)
{
    add_figure(panel, "Games", "%" PRId64, career->games);
    if (career->other_games > 0)
        panel_span(panel, STYLE_ASIDE, " (and %" PRId64 " not counted)", career->other_games);
    if (career->games == 0)
        return;
    add_figure(panel, "Wins", "%" PRId64, career->wins);
    if (career->wins > 0) {
        panel_span(panel, STYLE_TEXT, " (%.3g%%)", 100.0 * (double)career->wins / (double)career->games);
        add_figure(panel, "Streak", "%" PRId64, career->streak);
        panel_span(panel, STYLE_TEXT, " (at best %" PRId64 ")", career->best_streak);
    }
    add_figure(panel, "Deepest", "level %d", career->deepest);
    int64_t minutes = career->seconds_played / 60;
    add_figure(panel, "Played", "%" PRId64 " turns", career->turns);
    panel_span(panel, STYLE_TEXT, " in %" PRId64 "h %02" PRId64 "m", minutes / 60, minutes % 60);
}

static void add_killers(struct panel *panel, const struct career *career)
{
    enum { MOST_SHOWN = 3 };
    if (career->killer_count > 0)
        panel_line(panel_break(panel), STYLE_HEADING, "Commonest deaths");
    for (const struct killer *killer = career->killers;
         killer < career->killers + career->killer_count && killer < career->killers + MOST_SHOWN; killer++) {
        struct buffer bar = {0};
        for (int64_t cell = 0; cell < BAR_CELLS; cell++)
            utf8_add(&bar, cell * career->killers[0].deaths < killer->deaths * BAR_CELLS ? GLYPH_HALLWAY : ' ');
        panel_line(panel, COLOUR_BRIGHT_RED, "%s ", buffer_text(&bar));
        panel_span(panel, COLOUR_WHITE, "%" PRId64, killer->deaths);
        panel_span(panel, STYLE_TEXT, " %s", killer->cause);
        buffer_free(&bar);
    }
}

static bool has_games(const struct profile *profile)
{
    return profile->career.games + profile->career.other_games > 0;
}

static void add_choices(struct menu *menu, const struct profile *profile)
{
    if (profile->best_count > 0)
        panel_line(panel_break(menu->panel), STYLE_HEADING, "Best replays");
    for (size_t i = 0; i < profile->best_count; i++) {
        const struct game_record *game = &profile->best[i];
        menu_add(menu, '1' + (uint32_t)i, "%5" PRId64 " %s, level %d", game->score, game->cause,
                 game->progress.deepest);
    }
    panel_break(menu->panel);
    if (profile->live_depth)
        menu_add(menu, KEY_WATCH, "Watch: on level %d now", profile->live_depth);
    if (has_games(profile))
        menu_add(menu, KEY_GAMES, "All their games");
    menu_allow(menu, CHORD_ESCAPE, "Back");
}

static void show(struct visitor *visitor)
{
    struct player_page *page = visitor->player_page;
    const struct profile *profile = &page->profile;
    char title[NOTICE_SIZE];
    text_format(title, sizeof title, "%s%s, since %s", profile->name, profile->is_bot ? " (a bot)" : "",
                clock_date(profile->created, "%F").text);
    struct menu menu = {panel_new(title)};
    add_figures(menu.panel, &profile->career);
    add_killers(menu.panel, &profile->career);
    add_choices(&menu, profile);
    screen_set_panel(&visitor->screen, menu.panel);
    page->choices = menu.choices;
    page->is_shown = true;
}

static void show_question(struct visitor *visitor)
{
    const char *usual = visitor->player_page->usual_name, *typed = buffer_text(&visitor->peer->line.text);
    char prompt[NOTICE_SIZE];
    if (*usual)
        text_format(prompt, sizeof prompt, "Whose page? (Enter for %s): %s", usual, typed);
    else
        text_format(prompt, sizeof prompt, "Whose page? %s", typed);
    screen_set_prompt(&visitor->screen, prompt);
}

void player_page_ask(struct visitor *visitor)
{
    const char *selected = table_selected_name(visitor);
    visitor->player_page = memory_alloc(sizeof *visitor->player_page);
    text_copy(visitor->player_page->usual_name, NAME_SIZE, bytes_of(selected ? selected : visitor->peer->name));
    visitor->peer->line.is_open = true;
    show_question(visitor);
}

void player_page_close(struct visitor *visitor)
{
    if (!visitor->player_page)
        return;
    free(visitor->player_page);
    visitor->player_page = NULL;
    line_close(&visitor->peer->line);
    screen_set_prompt(&visitor->screen, NULL);
    screen_set_panel(&visitor->screen, NULL);
}

static void answer_question(struct visitor *visitor, struct chord chord)
{
    struct player_page *page = visitor->player_page;
    struct line *line = &visitor->peer->line;
    if (!chord_is(chord, CHORD_ENTER)) {
        if (line_press(line, chord) == LINE_EDITED)
            show_question(visitor);
        else
            player_page_close(visitor);
        return;
    }
    struct bytes typed = line_trimmed(line), name = typed.size ? typed : bytes_of(page->usual_name);
    struct refusal refusal;
    if (name.size > 0 && showcase_profile(visitor->rooms, name, &page->profile, &refusal)) {
        line_close(line);
        screen_set_prompt(&visitor->screen, NULL);
        show(visitor);
        return;
    }
    if (name.size > 0)
        visitor_tell(visitor, STYLE_REFUSAL, refusal.why.text);
    player_page_close(visitor);
}

static void choose(struct visitor *visitor, uint32_t key)
{
    const struct profile *profile = &visitor->player_page->profile;
    struct destination where = {REQUEST_WATCH};
    text_copy(where.name, sizeof where.name, bytes_of(profile->name));
    if (key - '1' < profile->best_count) {
        where.request = REQUEST_REPLAY;
        where.game = profile->best[key - '1'].id;
        peer_go(visitor->peer, &where);
    } else if (key == KEY_WATCH && profile->live_depth) {
        peer_go(visitor->peer, &where);
    } else if (key == KEY_GAMES && has_games(profile)) {
        *visitor->place = (struct lobby_place){PAGE_HISTORY, .account = profile->account};
        table_fill(visitor);
    }
    player_page_close(visitor);
}

void player_page_press(struct visitor *visitor, struct chord chord)
{
    if (visitor->player_page->is_shown)
        choose(visitor, chord.mods == 0 ? chord.key : 0);
    else
        answer_question(visitor, chord);
}

const struct choices *player_page_choices(const struct visitor *visitor)
{
    return visitor->player_page && visitor->player_page->is_shown ? &visitor->player_page->choices : NULL;
}
