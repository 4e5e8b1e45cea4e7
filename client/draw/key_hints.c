#include "client/draw/key_hints.h"

#include <ctype.h>

enum { STYLE_KEY = COLOUR_YELLOW, COLUMN_WIDTH = 11 };

static void add_key(struct strip *strip, struct chord key)
{
    char name[CHORD_TEXT_SIZE];
    chord_key_format(key.key, name);
    if (key.key >= CHORD_UP || (key.mods & MOD_CTRL && islower((unsigned char)*name)))
        *name = (char)toupper(*name);
    strip_add(strip, STYLE_KEY, key.mods & MOD_CTRL ? "Ctrl-" : key.mods & MOD_ALT ? "Alt-" : key.mods ? "Shift-" : "");
    strip_add(strip, STYLE_KEY, key.key == ' ' ? "Space" : key.key == CHORD_ESCAPE ? "Esc" : name);
}

/* Empty for a choice that needs none. Outside a game the notice or the lobby itself lists the keys. */
static struct strip spell(const struct scene *scene, const struct choice *choice, int style, enum charset charset)
{
    struct strip hint = {charset};
    if (scene->view.kind == VIEW_PLAY && !choice->line && !chord_points(choice->chord)) {
        add_key(&hint, scene_key_for(scene, choice->chord));
        strip_add(&hint, style, " ");
        strip_add(&hint, style, choice->label);
    }
    return hint;
}

struct rows key_hints_wrap(const struct scene *scene, int width, enum charset charset)
{
    const struct fact_rows *choices = scene_choices(scene);
    int stop = (width + 1) / int_max(2, width / COLUMN_WIDTH);
    struct rows rows = {0};
    struct strip row = {charset};
    for (int i = 0; i < choices->count; i++) {
        struct strip hint = spell(scene, &choices->choices[i], STYLE_TEXT, charset);
        if (hint.width == 0)
            continue;
        strip_shorten(&hint, width);
        int start = row.width ? (row.width / stop + 1) * stop : 0;
        if (start + hint.width > width)
            rows_add_wrapped(&rows, &row, width, NULL);
        while (row.width > 0 && row.width < start)
            strip_add(&row, 0, " ");
        strip_append(&row, &hint, choices->choices[i].chord);
    }
    if (row.width > 0)
        rows_add_wrapped(&rows, &row, width, NULL);
    return rows;
}

struct strip key_hints_line(const struct scene *scene, int width, enum charset charset)
{
    const struct fact_rows *choices = scene_choices(scene);
    struct strip line = {charset};
    if (choices->count == 0)
        return line;
    const struct choice *last = &choices->choices[choices->count - 1];
    struct strip end = spell(scene, last, STYLE_FAINT, charset);
    bool fits = true;
    for (const struct choice *choice = choices->choices; fits && choice < last; choice++) {
        struct strip hint = spell(scene, choice, STYLE_FAINT, charset);
        if (hint.width > 0)
            strip_add(&hint, 0, "  ");
        fits = line.width + hint.width + end.width <= width;
        if (fits)
            strip_append(&line, &hint, choice->chord);
        strip_free(&hint);
    }
    if (end.width <= width)
        strip_append(&line, &end, last->chord);
    strip_free(&end);
    return line;
}
