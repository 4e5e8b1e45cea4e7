#include "host/recording/summary.h"

#include <inttypes.h>

#include "common/screen/printout.h"
#include "host/env/clock.h"

static void add_fact(struct buffer *out, const char *label, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

static void add_fact(struct buffer *out, const char *label, const char *format, ...)
{
    char value[256];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(value, sizeof value, format, arguments);
    va_end(arguments);
    buffer_printf(out, "%-9s", label);
    text_add_plain(out, bytes_of(value));
    buffer_printf(out, "\n");
}

static void add_facts(struct buffer *out, const struct game_record *record)
{
    const struct game_progress *progress = &record->progress;
    add_fact(out, "Player", "%s", record->name);
    add_fact(out, "Fate", "%s, on level %d (deepest %d)", record->cause, progress->depth, progress->deepest);
    add_fact(out, "Score", "%" PRId64 "%s", record->score, record->ranked ? "" : " (unranked)");
    add_fact(out, "Dungeon", "%s%s%s", record->dungeon, record->day ? ", daily" : "", record->wizard ? ", wizard" : "");
    if (clock_daily_is_open(record->day))
        add_fact(out, "Seed", "withheld until the day is over");
    else
        add_fact(out, "Seed", "%" PRIu64, record->seed);
    add_fact(out, "Length", "%d turns, %" PRIu32 " keys, %" PRId64 " min %d s", progress->turns, progress->steps,
             progress->seconds_played / 60, (int)(progress->seconds_played % 60));
    add_fact(out, "Ended", "%s", clock_date(record->ended, "%F %R UTC").text);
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

void summary_write(struct buffer *out, const struct game_record *record, const struct screen *last)
{
    buffer_printf(out, "Yendor, game %" PRId64 "\n\n", record->id);
    add_facts(out, record);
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
