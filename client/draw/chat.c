#include "client/draw/chat.h"

#include "client/draw/layout.h"

enum {
    STYLE_SPEAKER = COLOUR_BRIGHT_CYAN | STYLE_BOLD,
    STYLE_SPEECH = COLOUR_CYAN,
    STYLE_ANNOUNCEMENT = COLOUR_YELLOW | STYLE_REVERSE,
    NEW_FOR_MILLISECONDS = 15 * 1000,
    /* New lines cover no more of the terminal than this fraction. */
    SHARE_DIVISOR = 4,
};

static struct rows wrap_line(const struct chat_line *line, int width, enum charset charset)
{
    struct strip text = {charset}, hang = {charset};
    if (*line->name) {
        char speaker[NAME_SIZE + sizeof "<> "];
        text_format(speaker, sizeof speaker, "<%s> ", line->name);
        strip_add(&text, STYLE_SPEAKER, speaker);
        strip_add(&text, STYLE_SPEECH, line->text);
        strip_add(&hang, STYLE_SPEAKER, "< ");
    } else {
        strip_add(&text, STYLE_ANNOUNCEMENT, "*** ");
        strip_add(&text, STYLE_ANNOUNCEMENT, line->text);
        strip_add(&hang, STYLE_ANNOUNCEMENT, "*** ");
    }
    struct rows rows = {0};
    rows_add_wrapped(&rows, &text, width, &hang);
    strip_free(&hang);
    return rows;
}

/* Draws upwards from the row above `*below`, which it moves to the last row drawn. */
static void draw_upwards(struct canvas *canvas, const struct rows *rows, int left, int *below, int ceiling,
                         struct point hero)
{
    for (int i = rows->count - 1; i >= 0; i--) {
        struct point at = {left, *below - 1};
        while (row_hides(at, rows->strips[i].width, hero, 1))
            at.y--;
        if (at.y < ceiling)
            return;
        canvas_clear(canvas, (struct rect){at.x, at.y, rows->strips[i].width + 1, 1});
        canvas_write(canvas, at, &rows->strips[i]);
        *below = at.y;
    }
}

uint64_t chat_draw(struct canvas *canvas, const struct scene *scene, struct rect area, int ceiling, struct point hero,
                   uint64_t now)
{
    uint64_t next_change = NEVER;
    int below = area.y + area.height, used = 0;
    int most_rows = int_max(area.height, canvas->height / SHARE_DIVISOR);
    for (int i = scene->overlay.chat_count - 1; i >= 0; i--) {
        uint64_t expiry = scene_chat_time(scene, i) + NEW_FOR_MILLISECONDS;
        struct rows rows = wrap_line(&scene->overlay.chat[i], area.width, canvas->charset);
        bool is_newest = used == 0;
        used += rows.count;
        bool at_home = used <= area.height, shown = at_home || (now < expiry && (is_newest || used <= most_rows));
        if (shown)
            draw_upwards(canvas, &rows, area.x, &below, ceiling, hero);
        rows_free(&rows);
        if (!shown)
            break;
        if (!at_home)
            next_change = expiry;
    }
    return next_change;
}
