#include "common/screen/ansi.h"

#include "common/screen/layout.h"
#include "common/utf8.h"
#include "common/width.h"

enum { LEAST_COLUMNS = 80, STYLE_OLD_MESSAGE = COLOUR_DARK_GREY, STYLE_BORDER = COLOUR_GREY, COLUMN_GAP = 2 };
enum { MESSAGE_ROWS = 2, RIGHT_HALF = 0 /* The code point of the cell to the right of a wide character. */ };

static void fill(struct display_map *cells, struct rect area, struct glyph glyph)
{
    area = rect_intersect(area, display_map_bounds(cells));
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            display_map_put(cells, (struct point){x, y}, glyph);
}

/* Writes what fits before column `limit`, and returns the rest. Combining marks have no cell, and are left out. */
static struct bytes write_text(struct display_map *cells, struct point *at, int limit, int style, struct bytes text)
{
    for (struct bytes rest = text; rest.size > 0; text = rest) {
        uint32_t code_point = (uint32_t)utf8_take(&rest);
        int width = width_of_code_point(code_point);
        if (at->x + width > limit)
            break;
        for (int i = 0; i < width; i++, at->x++)
            display_map_put(cells, *at, glyph_make(i == 0 ? code_point : RIGHT_HALF, style));
    }
    return text;
}

static void start_row(struct ansi *ansi, struct point *at)
{
    *at = (struct point){0, at->y + 1};
    fill(&ansi->cells, (struct rect){0, at->y, ansi->cells.width, 1}, GLYPH_BLANK);
    ansi->is_map_covered |= at->y >= MESSAGE_ROWS;
}

/* Wraps between words, on no row from `limit` down. */
static void flow_text(struct ansi *ansi, struct point *at, int limit, int style, const char *text)
{
    int columns = ansi->cells.width;
    for (struct bytes rest = bytes_of(text); rest.size > 0;) {
        struct bytes word = {rest.data, strcspn(rest.data + 1, " ") + 1};
        if (at->x > 0 && at->x + width_of_text(word) > columns) {
            if (at->y + 1 >= limit)
                return;
            start_row(ansi, at);
            rest = bytes_after(rest, *rest.data == ' ');
            continue;
        }
        rest = bytes_after(rest, word.size - write_text(&ansi->cells, at, columns, style, word).size);
    }
}

/* The newest step's messages go over the map if they must, until a later step makes them old. */
static void draw_messages(struct ansi *ansi, const struct screen *screen)
{
    int first = screen->message_count, limit = ansi->cells.height - 1;
    while (first > 0 && screen->messages[first - 1].step == screen->messages[screen->message_count - 1].step)
        first--;
    bool are_old = first < screen->message_count && screen->messages[first].step != screen->step;
    struct point at = {0, 0};
    fill(&ansi->cells, (struct rect){0, 0, ansi->cells.width, MESSAGE_ROWS}, GLYPH_BLANK);
    for (int i = first; i < screen->message_count && !(are_old && screen->prompt); i++) {
        at.x += at.x > 0 ? 1 : 0;
        flow_text(ansi, &at, are_old ? MESSAGE_ROWS : limit, are_old ? STYLE_OLD_MESSAGE : screen->messages[i].style,
                  screen->messages[i].text);
    }
    if (!screen->prompt)
        return;
    if (at.x > 0 && at.y + 1 < limit)
        start_row(ansi, &at);
    flow_text(ansi, &at, limit, COLOUR_WHITE | STYLE_BOLD, screen->prompt);
}

static void write_line(struct display_map *cells, struct point at, int limit, const struct panel_line *line)
{
    for (size_t i = 0; i < line->span_count; i++)
        write_text(cells, &at, limit, line->spans[i].style, bytes_of(line->spans[i].text));
}

static void draw_status(struct display_map *cells, const struct status *status)
{
    struct panel *spelt = layout_status(status, false);
    if (layout_line_width(spelt->lines, CHARSET_UTF8) > cells->width) {
        panel_free(spelt);
        spelt = layout_status(status, true);
    }
    fill(cells, (struct rect){0, cells->height - 1, cells->width, 1}, GLYPH_BLANK);
    write_line(cells, (struct point){0, cells->height - 1}, cells->width, spelt->lines);
    panel_free(spelt);
}

static void draw_box(struct display_map *cells, struct rect box, const char *title)
{
    int right = box.x + box.width - 1, bottom = box.y + box.height - 1;
    fill(cells, box, glyph_make(GLYPH_WALL_HORIZONTAL, STYLE_BORDER));
    fill(cells, (struct rect){box.x, box.y + 1, box.width, box.height - 2},
         glyph_make(GLYPH_WALL_VERTICAL, STYLE_BORDER));
    fill(cells, rect_grow(box, -1), GLYPH_BLANK);
    display_map_put(cells, (struct point){box.x, box.y}, glyph_make(GLYPH_WALL_NORTHWEST, STYLE_BORDER));
    display_map_put(cells, (struct point){right, box.y}, glyph_make(GLYPH_WALL_NORTHEAST, STYLE_BORDER));
    display_map_put(cells, (struct point){box.x, bottom}, glyph_make(GLYPH_WALL_SOUTHWEST, STYLE_BORDER));
    display_map_put(cells, (struct point){right, bottom}, glyph_make(GLYPH_WALL_SOUTHEAST, STYLE_BORDER));
    struct point at = {box.x + 1, box.y};
    const char *const parts[] = {" ", title, " "};
    for (int i = 0; *title && i < 3; i++)
        write_text(cells, &at, right, COLOUR_WHITE | STYLE_BOLD, bytes_of(parts[i]));
}

/* Nobody can scroll an export, so a long panel is set in two columns, and only then cut short. */
static void draw_panel(struct display_map *cells, const struct panel *panel, struct point focus)
{
    enum { FRAME_COLUMNS = 4, FRAME_ROWS = 2 };
    int most_rows = cells->height - 1 - MESSAGE_ROWS - FRAME_ROWS, lines = (int)panel->line_count;
    if (most_rows < 1)
        return;
    int columns = lines > most_rows ? 2 : 1, rows = int_min(lines, most_rows);
    int pitch = int_min(layout_panel_width(panel, CHARSET_UTF8) + COLUMN_GAP,
                        (cells->width - FRAME_COLUMNS + COLUMN_GAP) / columns);
    struct rect box = {0, MESSAGE_ROWS, columns * pitch - COLUMN_GAP + FRAME_COLUMNS, rows + FRAME_ROWS};
    if (focus.x < cells->width / 2)
        box.x = cells->width - box.width;
    draw_box(cells, box, panel->title);
    for (int i = 0; i < int_min(lines, columns * rows); i++) {
        struct point at = {box.x + FRAME_COLUMNS / 2 + i / rows * pitch, box.y + 1 + i % rows};
        write_line(cells, at, at.x + pitch - COLUMN_GAP, &panel->lines[i]);
    }
}

static void draw_map(struct ansi *ansi, const struct display_map *map, bool is_whole)
{
    struct display_map *cells = &ansi->cells;
    if (is_whole)
        fill(cells, (struct rect){0, MESSAGE_ROWS, cells->width, map->height}, GLYPH_BLANK);
    for (struct run run = {0}; (is_whole ? display_map_next_visible : display_map_next_changed)(map, &run);)
        for (struct point at = run.at; at.x < run.at.x + run.length; at.x++)
            display_map_put(cells, (struct point){at.x, at.y + MESSAGE_ROWS}, display_map_get(map, at));
}

static void draw_screen(struct ansi *ansi, const struct screen *screen)
{
    const struct display_map *map = &screen->map;
    bool is_reset = screen->changed_parts & SCREEN_RESET;
    if (is_reset)
        display_map_reset(&ansi->cells, int_max(map->width, LEAST_COLUMNS), MESSAGE_ROWS + map->height + 1);
    draw_map(ansi, map, is_reset || ansi->is_map_covered);
    ansi->is_map_covered = screen->panel != NULL;
    draw_messages(ansi, screen);
    if (screen->changed_parts & (SCREEN_RESET | SCREEN_STATUS))
        draw_status(&ansi->cells, &screen->status);
    if (screen->panel)
        draw_panel(&ansi->cells, screen->panel, screen->focus);
}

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
    return at.x < map->width && glyph_code_point(display_map_get(map, at)) == RIGHT_HALF;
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
        int width = code_point == RIGHT_HALF ? 0 : width_of_code_point(code_point);
        bool is_whole = width == 1 || (width == 2 && is_right_half(map, (struct point){at.x + 1, at.y}));
        if (*style != glyph_style(glyph))
            add_style(out, *style = glyph_style(glyph));
        utf8_add(out, is_whole ? code_point : ' ');
        at.x += is_whole ? width : 1;
    }
}

void ansi_draw(struct ansi *ansi, const struct screen *screen, struct buffer *out)
{
    struct display_map *cells = &ansi->cells;
    draw_screen(ansi, screen);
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
    add_move(out, (struct point){screen->focus.x, screen->focus.y + MESSAGE_ROWS});
}

void ansi_finish(const struct ansi *ansi, struct buffer *out)
{
    add_move(out, (struct point){ansi->shown.width - 1, ansi->shown.height - 1});
}

void ansi_free(struct ansi *ansi)
{
    display_map_free(&ansi->cells);
    display_map_free(&ansi->shown);
}
