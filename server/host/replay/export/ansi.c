#include "host/replay/export/ansi.h"

#include "common/utf8.h"
#include "common/width.h"

enum { FOREGROUND = 30, BACKGROUND = 40, BRIGHTER = 60, DIM_COLOURS = 8 };

static void add_move(struct buffer *out, struct point to)
{
    buffer_printf(out, "\033[%d;%dH", to.y + 1, to.x + 1);
}

static void add_colour(struct buffer *out, int base, int colour)
{
    buffer_printf(out, ";%d", colour < DIM_COLOURS ? base + colour : base + BRIGHTER + colour - DIM_COLOURS);
}

static void add_style(struct buffer *out, int style)
{
    buffer_printf(out, "\033[0%s%s%s", style & STYLE_BOLD ? ";1" : "", style & STYLE_UNDERLINE ? ";4" : "",
                  style & STYLE_REVERSE ? ";7" : "");
    if (style != 0)
        add_colour(out, FOREGROUND, (int)style_foreground(style));
    if (style_background(style) != COLOUR_BLACK)
        add_colour(out, BACKGROUND, (int)style_background(style));
    utf8_add(out, 'm');
}

static bool is_right_half(const struct display_map *map, struct point at)
{
    return at.x < map->width && glyph_code_point(display_map_get(map, at)) == PICTURE_RIGHT_HALF;
}

/* A wide character is written whole, or as a space if either of its halves has been painted over. */
static void add_run(struct buffer *out, const struct display_map *map, struct run run, int *style)
{
    struct point at = run.at;
    if (at.x > 0 && is_right_half(map, at))
        at.x--;
    add_move(out, at);
    while (at.x < run.at.x + run.length) {
        struct glyph glyph = display_map_get(map, at);
        uint32_t code_point = glyph_code_point(glyph);
        int width = code_point == PICTURE_RIGHT_HALF ? 0 : width_of_code_point(code_point);
        bool is_whole = width == 1 || (width == 2 && is_right_half(map, (struct point){at.x + 1, at.y}));
        if (*style != glyph_style(glyph))
            add_style(out, *style = glyph_style(glyph));
        utf8_add(out, is_whole ? code_point : ' ');
        at.x += is_whole ? width : 1;
    }
}

void ansi_draw(struct ansi *ansi, const struct screen *screen, struct buffer *out)
{
    struct display_map *cells = &ansi->picture.cells;
    picture_draw(&ansi->picture, screen);
    if (screen->changed_parts & SCREEN_RESET) {
        display_map_reset(&ansi->shown, cells->width, cells->height);
        buffer_printf(out, ANSI_CLEAR);
    }
    for (struct run run = {0}; display_map_next_changed(cells, &run);)
        for (struct point at = run.at; at.x < run.at.x + run.length; at.x++)
            display_map_put(&ansi->shown, at, display_map_get(cells, at));
    display_map_settle(cells);

    int style = 0;
    for (struct run run = {0}; display_map_next_changed(&ansi->shown, &run);)
        add_run(out, &ansi->shown, run, &style);
    display_map_settle(&ansi->shown);
    if (style != 0)
        add_style(out, 0);
    add_move(out, ansi->picture.cursor);
}

void ansi_finish(const struct ansi *ansi, struct buffer *out)
{
    add_move(out, (struct point){ansi->shown.width - 1, ansi->shown.height - 1});
}

void ansi_free(struct ansi *ansi)
{
    picture_free(&ansi->picture);
    display_map_free(&ansi->shown);
}
