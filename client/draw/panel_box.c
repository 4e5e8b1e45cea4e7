#include "client/draw/panel_box.h"

#include <limits.h>

enum {
    STYLE_BORDER = COLOUR_CYAN,
    STYLE_TITLE = COLOUR_WHITE | STYLE_BOLD,
    STYLE_HINT = COLOUR_YELLOW,
    STYLE_ANSWER = COLOUR_WHITE,
    /* In less than this, all of the room goes to the text. */
    BORDERED_MIN_WIDTH = 12,
    BORDERED_MIN_HEIGHT = 3,
    LABEL_INSET = 2,
    HANGING_INDENT = 2,
    NARROW_GAP = 2,
};

/* Unlike the walls of a room, which a box must not pass for. */
struct border {
    uint32_t across, down, corners[2][2];
    const char *more_above, *more_below;
};
static const struct border borders[] = {
    [CHARSET_UTF8] = {0x2500, 0x2502, {{0x250c, 0x2510}, {0x2514, 0x2518}}, "↑ PgUp", "↓ PgDn"},
    [CHARSET_ASCII] = {'-', '|', {{'+', '+'}, {'+', '+'}}, "^ PgUp", "v PgDn"},
};

void scroll_follow(struct scroll *scroll, const struct panel *panel)
{
    struct scroll fresh = {.is_open = panel != NULL, .top = panel && panel->opens_at_end ? INT_MAX : 0};
    if (panel)
        text_copy(fresh.title, sizeof fresh.title, bytes_of(panel->title));
    if (!panel || !scroll->is_open || strcmp(fresh.title, scroll->title) != 0)
        *scroll = fresh;
}

bool scroll_by(struct scroll *scroll, int rows)
{
    if (scroll->hidden > 0)
        scroll->top = int_clamp(scroll->top + rows, 0, scroll->hidden);
    return scroll->hidden > 0;
}

bool scroll_take_key(struct scroll *scroll, struct chord key)
{
    int direction = chord_is(key, CHORD_PAGEDOWN) - chord_is(key, CHORD_PAGEUP);
    /* One row stays, to read on from. */
    return direction != 0 && scroll_by(scroll, direction * int_max(1, scroll->page - 1));
}

/* Whether some line fits in `width` only if it gets the padding's columns too. */
static bool has_tight_line(const struct panel *panel, int width, enum charset charset)
{
    for (size_t i = 0; i < panel->line_count; i++) {
        int spare = width - layout_line_width(&panel->lines[i], charset);
        if (spare == 0 || spare == 1)
            return true;
    }
    return false;
}

/* Columns cannot stay in line once a line wraps, so the gaps between them shrink. */
static void close_gaps(struct strip *line, int start)
{
    int kept = start, spaces = 0;
    for (int i = start; i < line->width; i++) {
        spaces = line->cells[i].code_point == ' ' ? spaces + 1 : 0;
        if (spaces <= NARROW_GAP)
            line->cells[kept++] = line->cells[i];
    }
    line->width = kept;
}

static struct chord choice_of_line(const struct fact_rows *choices, size_t index)
{
    for (int i = 0; i < choices->count; i++)
        if (choices->choices[i].line == (int)index + 1)
            return choices->choices[i].chord;
    return NO_CLICK;
}

static struct rows wrap_panel(const struct panel *panel, const struct fact_rows *choices, int width,
                              enum charset charset)
{
    struct rows rows = {0};
    for (size_t i = 0; i < panel->line_count; i++) {
        struct strip line = strip_of_line(&panel->lines[i], charset), hang = {charset};
        for (int x = 0; x < line.width; x++)
            line.cells[x].click = choice_of_line(choices, i);
        int indent = 0;
        while (indent < line.width && line.cells[indent].code_point == ' ')
            indent++;
        if (line.width > width)
            close_gaps(&line, indent);
        while (hang.width < int_min(indent + HANGING_INDENT, width))
            strip_add(&hang, 0, " ");
        rows_add_wrapped(&rows, &line, width, &hang);
        strip_free(&hang);
    }
    return rows;
}

static struct rect place_box(struct rect area, int width, int height, struct point spare)
{
    struct rect middle = {area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height};
    if (!rect_contains(rect_grow(middle, 1), spare))
        return middle;
    struct rect aside = middle;
    aside.x = spare.x < area.x + area.width / 2 ? spare.x + 3 : spare.x - 2 - width;
    aside.x = int_clamp(aside.x, area.x, area.x + area.width - width);
    return rect_contains(aside, spare) ? middle : aside;
}

/* The first corner that is clear of the cursor and the hero, or else of the cursor. It has no width if none is. */
static struct rect place_card(const struct panel_box *box, int width, int height)
{
    enum { CORNERS = 4 };
    struct rect area = box->area;
    for (int i = 0; i < 2 * CORNERS; i++) {
        struct rect card = {area.x + (i & 1 ? 0 : area.width - width), area.y + (i & 2 ? area.height - height : 0),
                            width, height};
        struct rect around = rect_grow(card, 1);
        if (!rect_contains(around, box->cursor) && (i >= CORNERS || !rect_contains(around, box->hero)))
            return card;
    }
    return (struct rect){0};
}

/* The larger part of the area to the left or the right of the cursor. */
static struct rect beside(struct rect area, struct point cursor)
{
    int left = cursor.x - 1 - area.x, right = area.x + area.width - cursor.x - 2;
    return (struct rect){left > right ? area.x : cursor.x + 2, area.y, int_max(left, right), area.height};
}

static void draw_border(struct canvas *canvas, struct rect box)
{
    const struct border *border = &borders[canvas->charset == CHARSET_UTF8 ? CHARSET_UTF8 : CHARSET_ASCII];
    for (int y = 0; y < box.height; y++)
        for (int x = 0; x < box.width; x++) {
            bool side = x == 0 || x == box.width - 1, end = y == 0 || y == box.height - 1;
            uint32_t straight = side ? border->down : border->across;
            struct cell cell = {side && end ? border->corners[y > 0][x > 0] : straight, .style = STYLE_BORDER};
            if (side || end)
                canvas_put(canvas, (struct point){box.x + x, box.y + y}, cell);
        }
}

static struct strip label(const struct canvas *canvas, struct rect box, int style, const char *text)
{
    struct strip strip = {canvas->charset};
    strip_add(&strip, style, " ");
    strip_add(&strip, style, text);
    strip_shorten(&strip, box.width - 2 * LABEL_INSET - 1);
    strip_add(&strip, style, " ");
    return strip;
}

static void draw_labels(struct canvas *canvas, struct rect box, const char *title, const struct scroll *scroll)
{
    if (*title) {
        struct strip strip = label(canvas, box, STYLE_TITLE, title);
        canvas_write(canvas, (struct point){box.x + LABEL_INSET, box.y}, &strip);
        strip_free(&strip);
    }
    if (scroll->hidden > 0) {
        const struct border *border = &borders[canvas->charset == CHARSET_UTF8 ? CHARSET_UTF8 : CHARSET_ASCII];
        bool above = scroll->top > 0, below = scroll->top < scroll->hidden;
        char hint[32];
        text_format(hint, sizeof hint, "%s%s%s", above ? border->more_above : "", above && below ? "  " : "",
                    below ? border->more_below : "");
        struct strip strip = label(canvas, box, STYLE_HINT, hint);
        canvas_write(canvas, (struct point){box.x + box.width - LABEL_INSET - strip.width, box.y + box.height - 1},
                     &strip);
        strip_free(&strip);
    }
}

static struct rows wrap_prompt(const char *prompt, int width, int most_rows, enum charset charset)
{
    struct rows rows = {0};
    struct strip strip = {charset};
    if (prompt) {
        strip_add(&strip, STYLE_ANSWER, prompt);
        rows_add_wrapped(&rows, &strip, width, NULL);
        rows_keep_last(&rows, most_rows);
    }
    return rows;
}

/* Moves `row` down past them. The whole of a row takes its line's click. */
static void draw_rows(struct canvas *canvas, struct rect *row, const struct rows *rows, int first, int count)
{
    for (int i = first; rows->strips && i < first + count; i++, row->y++) {
        const struct strip *strip = &rows->strips[i];
        canvas_write(canvas, (struct point){row->x, row->y}, strip);
        canvas_offer(canvas, *row, strip->width > 0 ? strip->cells[strip->width - 1].click : NO_CLICK);
    }
}

/* False, having drawn nothing, if it would cover the cursor. */
static bool draw_within(struct canvas *canvas, const struct panel_box *wanted, struct scroll *scroll)
{
    enum { WIDTH_FOR_HINT = 16, WIDTH_FOR_ANSWER = 48 };
    const struct panel *panel = wanted->panel;
    const char *prompt = wanted->prompt;
    struct rect area = wanted->area;
    int border = area.width >= BORDERED_MIN_WIDTH && area.height >= BORDERED_MIN_HEIGHT;
    int width = int_max(layout_panel_width(panel, canvas->charset), prompt ? WIDTH_FOR_ANSWER : WIDTH_FOR_HINT);
    /* The padding goes if that is all it takes to save a line from wrapping. */
    int padding = border && !has_tight_line(panel, area.width - 2 * border, canvas->charset);
    width = int_min(width, area.width - 2 * (border + padding));

    int room = area.height - 2 * border;
    struct rows rows = wrap_panel(panel, wanted->choices, width, canvas->charset);
    struct rows answer = wrap_prompt(prompt, width, room, canvas->charset);
    int page = int_min(rows.count, room - answer.count);
    struct rect box = {.width = width + 2 * (border + padding), .height = page + answer.count + 2 * border};
    box = rect_contains(rect_grow(area, 2), wanted->cursor) ? place_card(wanted, box.width, box.height)
                                                            : place_box(area, box.width, box.height, wanted->hero);
    if (box.width > 0) {
        scroll->page = page;
        scroll->hidden = rows.count - page;
        scroll->top = int_min(scroll->top, scroll->hidden);
        canvas_clear(canvas, box);
        if (border) {
            draw_border(canvas, box);
            draw_labels(canvas, box, panel->title, scroll);
        }
        struct rect row = {box.x + border + padding, box.y + border, width, 1};
        draw_rows(canvas, &row, &rows, scroll->top, page);
        draw_rows(canvas, &row, &answer, 0, answer.count);
        if (answer.count > 0)
            canvas->cursor = (struct point){row.x + answer.strips[answer.count - 1].width, row.y - 1};
    }
    rows_free(&rows);
    rows_free(&answer);
    return box.width > 0;
}

void panel_box_draw(struct canvas *canvas, const struct panel_box *box, struct scroll *scroll)
{
    struct panel_box narrower = *box;
    narrower.area = beside(box->area, box->cursor);
    scroll_follow(scroll, box->panel);
    if (!draw_within(canvas, box, scroll) && narrower.area.width > 0)
        draw_within(canvas, &narrower, scroll);
}
