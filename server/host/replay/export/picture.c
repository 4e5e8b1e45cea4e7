#include "host/replay/export/picture.h"

#include "common/utf8.h"
#include "common/width.h"

enum { LEAST_COLUMNS = 80, STYLE_OLD_MESSAGE = COLOUR_DARK_GREY, STYLE_BORDER = COLOUR_GREY, COLUMN_GAP = 2 };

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
            display_map_put(cells, *at, glyph_make(i == 0 ? code_point : PICTURE_RIGHT_HALF, style));
    }
    return text;
}

static void start_row(struct picture *picture, struct point *at)
{
    *at = (struct point){0, at->y + 1};
    fill(&picture->cells, (struct rect){0, at->y, picture->cells.width, 1}, GLYPH_BLANK);
    picture->is_map_covered |= at->y >= PICTURE_MESSAGE_ROWS;
}

/* Wraps between words, on no row from `limit` down. */
static void flow_text(struct picture *picture, struct point *at, int limit, int style, const char *text)
{
    int columns = picture->cells.width;
    for (struct bytes rest = bytes_of(text); rest.size > 0;) {
        struct bytes word = {rest.data, strcspn(rest.data + 1, " ") + 1};
        if (at->x > 0 && at->x + width_of_text(word) > columns) {
            if (at->y + 1 >= limit)
                return;
            start_row(picture, at);
            rest = bytes_after(rest, *rest.data == ' ');
            continue;
        }
        rest = bytes_after(rest, word.size - write_text(&picture->cells, at, columns, style, word).size);
    }
}

/* The newest step's messages go over the map if they must, until a later step makes them old. */
static void draw_messages(struct picture *picture, const struct screen *screen)
{
    int first = screen->message_count, limit = picture->cells.height - 1;
    while (first > 0 && screen->messages[first - 1].step == screen->messages[screen->message_count - 1].step)
        first--;
    bool are_old = first < screen->message_count && screen->messages[first].step != screen->step;
    struct point at = {0, 0};
    fill(&picture->cells, (struct rect){0, 0, picture->cells.width, PICTURE_MESSAGE_ROWS}, GLYPH_BLANK);
    for (int i = first; i < screen->message_count && !(are_old && screen->prompt); i++) {
        at.x += at.x > 0 ? 1 : 0;
        flow_text(picture, &at, are_old ? PICTURE_MESSAGE_ROWS : limit,
                  are_old ? STYLE_OLD_MESSAGE : screen->messages[i].style, screen->messages[i].text);
    }
    if (!screen->prompt)
        return;
    if (at.x > 0 && at.y + 1 < limit)
        start_row(picture, &at);
    flow_text(picture, &at, limit, COLOUR_WHITE | STYLE_BOLD, screen->prompt);
}

static void draw_status(struct display_map *cells, const struct status *status)
{
    struct point at = {0, cells->height - 1};
    int width = 0;
    for (int i = 0; i < status->count; i++)
        width += (int)strlen(status->fields[i].label) + (*status->fields[i].label ? (int)strlen(": ") : 0) +
                 width_of_text(bytes_of(status->fields[i].value)) + (i > 0 ? COLUMN_GAP : 0);
    bool is_tight = width > cells->width;
    fill(cells, (struct rect){0, at.y, cells->width, 1}, GLYPH_BLANK);
    for (int i = 0; i < status->count; i++, at.x += is_tight ? 1 : COLUMN_GAP) {
        const struct status_field *field = &status->fields[i];
        write_text(cells, &at, cells->width, STYLE_TEXT, bytes_of(field->label));
        write_text(cells, &at, cells->width, STYLE_TEXT, bytes_of(!*field->label ? "" : is_tight ? ":" : ": "));
        write_text(cells, &at, cells->width, field->style, bytes_of(field->value));
    }
}

static int widest_line(const struct panel *panel)
{
    int widest = width_of_text(bytes_of(panel->title)) + 2;
    for (size_t i = 0; i < panel->line_count; i++) {
        int width = 0;
        for (size_t j = 0; j < panel->lines[i].span_count; j++)
            width += width_of_text(bytes_of(panel->lines[i].spans[j].text));
        widest = int_max(widest, width);
    }
    return widest;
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
    int most_rows = cells->height - 1 - PICTURE_MESSAGE_ROWS - FRAME_ROWS, lines = (int)panel->line_count;
    if (most_rows < 1)
        return;
    int columns = lines > most_rows ? 2 : 1, rows = int_min(lines, most_rows);
    int pitch = int_min(widest_line(panel) + COLUMN_GAP, (cells->width - FRAME_COLUMNS + COLUMN_GAP) / columns);
    struct rect box = {0, PICTURE_MESSAGE_ROWS, columns * pitch - COLUMN_GAP + FRAME_COLUMNS, rows + FRAME_ROWS};
    if (focus.x < cells->width / 2)
        box.x = cells->width - box.width;
    draw_box(cells, box, panel->title);
    for (int i = 0; i < int_min(lines, columns * rows); i++) {
        struct point at = {box.x + FRAME_COLUMNS / 2 + i / rows * pitch, box.y + 1 + i % rows};
        int limit = at.x + pitch - COLUMN_GAP;
        for (size_t j = 0; j < panel->lines[i].span_count; j++)
            write_text(cells, &at, limit, panel->lines[i].spans[j].style, bytes_of(panel->lines[i].spans[j].text));
    }
}

static void draw_map(struct picture *picture, const struct display_map *map, bool is_whole)
{
    struct display_map *cells = &picture->cells;
    if (is_whole)
        fill(cells, (struct rect){0, PICTURE_MESSAGE_ROWS, cells->width, map->height}, GLYPH_BLANK);
    for (struct run run = {0}; (is_whole ? display_map_next_visible : display_map_next_changed)(map, &run);)
        for (struct point at = run.at; at.x < run.at.x + run.length; at.x++)
            display_map_put(cells, (struct point){at.x, at.y + PICTURE_MESSAGE_ROWS}, display_map_get(map, at));
}

void picture_draw(struct picture *picture, const struct screen *screen)
{
    const struct display_map *map = &screen->map;
    bool is_reset = screen->changed_parts & SCREEN_RESET;
    if (is_reset)
        display_map_reset(&picture->cells, int_max(map->width, LEAST_COLUMNS), PICTURE_MESSAGE_ROWS + map->height + 1);
    draw_map(picture, map, is_reset || picture->is_map_covered);
    picture->is_map_covered = screen->panel != NULL;
    draw_messages(picture, screen);
    if (screen->changed_parts & (SCREEN_RESET | SCREEN_STATUS))
        draw_status(&picture->cells, &screen->status);
    if (screen->panel)
        draw_panel(&picture->cells, screen->panel, screen->focus);
    picture->cursor = (struct point){screen->focus.x, screen->focus.y + PICTURE_MESSAGE_ROWS};
}

void picture_free(struct picture *picture)
{
    display_map_free(&picture->cells);
}
