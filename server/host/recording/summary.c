#include "host/recording/summary.h"

#include <inttypes.h>

#include "common/screen/printout.h"
#include "host/env/clock.h"
#include "host/env/tournaments/tournaments.h"

static void add_fact(struct panel *panel, const char *label, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

static void add_fact(struct panel *panel, const char *label, const char *format, ...)
{
    char value[256];
    struct buffer plain = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(value, sizeof value, format, arguments);
    va_end(arguments);
    text_add_plain(&plain, bytes_of(value));
    panel_line(panel, COLOUR_BROWN, "%-9s", label);
    panel_span(panel, STYLE_TEXT, "%s", buffer_text(&plain));
    buffer_free(&plain);
}

void summary_add_facts(struct panel *panel, struct store *store, const struct game_record *record)
{
    const struct game_progress *progress = &record->progress;
    add_fact(panel, "Player", "%s", record->name);
    if (record->party_size > 1) {
        char names[PARTY_NAMES_SIZE];
        store_game_names(store, record, names);
        add_fact(panel, "Party", "%s", names);
    }
    add_fact(panel, "Fate", "%s, on level %d (deepest %d)", record->cause, progress->depth, progress->deepest);
    add_fact(panel, "Score", "%" PRId64 "%s", record->score, store_game_is_ranked(store, record) ? "" : " (unranked)");
    add_fact(panel, "Dungeon", "%s%s%s%s", record->dungeon, record->tournament ? ", " : "", record->tournament_name,
             record->wizard ? ", wizard" : "");
    if (record_withholds_seed(record))
        add_fact(panel, "Seed", "withheld until the %s is over",
                 record->party                             ? "party's game"
                 : tournament_is_daily(record->tournament) ? "day"
                                                           : "tournament");
    else
        add_fact(panel, "Seed", "%" PRIu64, record->seed);
    add_fact(panel, "Length", "%d turns, %" PRIu32 " keys, %" PRId64 " min %d s", progress->turns, progress->steps,
             progress->seconds_played / 60, (int)(progress->seconds_played % 60));
    add_fact(panel, "Ended", "%s", clock_date(record->ended, "%F %R UTC").text);
}

static size_t head_length(const struct panel *last)
{
    size_t length = 0;
    while (last && length < last->line_count && last->lines[length].span_count > 0)
        length++;
    return length;
}

static void add_lines(struct panel *panel, const struct panel *from, size_t first, size_t limit)
{
    for (size_t i = first; i < limit; i++) {
        panel_break(panel);
        for (size_t j = 0; j < from->lines[i].span_count; j++)
            panel_span(panel, from->lines[i].spans[j].style, "%s", from->lines[i].spans[j].text);
    }
}

void summary_add_head(struct panel *panel, const struct panel *last)
{
    add_lines(panel, last, 0, head_length(last));
}

void summary_add_rest(struct panel *panel, const struct panel *last)
{
    add_lines(panel, last, head_length(last), last ? last->line_count : 0);
}

/* Without the blank rows above and below it. */
static void add_map(struct buffer *out, const struct display_map *map)
{
    struct buffer rows = {0};
    printout_map(&rows, map, CHARSET_UTF8);
    while (rows.size > 0 && rows.data[rows.size - 1] == '\n')
        rows.size--;
    const char *text = buffer_text(&rows);
    buffer_printf(out, "\n%s\n\n", text + strspn(text, "\n"));
    buffer_free(&rows);
}

void summary_write(struct buffer *out, struct store *store, const struct game_record *record, const struct screen *last)
{
    buffer_printf(out, "Yendor, game %" PRId64 "\n\n", record_game(record));
    struct panel *facts = panel_new("");
    summary_add_facts(facts, store, record);
    for (size_t i = 0; i < facts->line_count; i++)
        buffer_printf(out, "%s%s\n", facts->lines[i].spans[0].text, facts->lines[i].spans[1].text);
    panel_free(facts);
    add_map(out, &last->map);
    printout_status(out, &last->status, CHARSET_UTF8);
    if (last->panel) {
        buffer_printf(out, "\n");
        printout_panel(out, last->panel, CHARSET_UTF8);
    }
    buffer_printf(out, "\nLast messages\n");
    for (int i = 0; i < last->message_count; i++)
        buffer_printf(out, "  %s\n", last->messages[i].text);
}
