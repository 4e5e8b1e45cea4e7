#include "client/draw/canvas.h"

#include <wchar.h>

#include "common/memory.h"
#include "common/utf8.h"

/* More than a large terminal shows of one line, and a bound on the work that a server can cause. */
enum { STRIP_MAX_WIDTH = 8192 };

struct cell cell_from_glyph(struct glyph glyph, enum charset charset)
{
    uint32_t code_point = glyph_code_point(glyph);
    bool may_be_wide =
        charset == CHARSET_CJK && (glyph_ascii(code_point) != '?' || code_point == CODE_POINT_REPLACEMENT);
    bool drawable = charset != CHARSET_ASCII && !may_be_wide && wcwidth((wchar_t)code_point) == 1;
    return (struct cell){drawable ? code_point : (uint32_t)glyph_ascii(code_point), .style = glyph_style(glyph)};
}

static void add_cell(struct strip *strip, struct cell cell)
{
    strip->cells = memory_grow(strip->cells, (size_t)strip->width, sizeof *strip->cells);
    strip->cells[strip->width++] = cell;
}

static void add_mark(struct strip *strip, uint32_t mark)
{
    if (strip->width == 0)
        return;
    struct cell *last = &strip->cells[strip->width - 1];
    if (last->code_point == CELL_RIGHT_HALF)
        last--;
    for (int i = 0; i < CELL_MARKS; i++)
        if (!last->marks[i]) {
            last->marks[i] = mark;
            return;
        }
}

void strip_add(struct strip *strip, int style, const char *text)
{
    for (struct bytes rest = bytes_of(text); rest.size > 0 && strip->width < STRIP_MAX_WIDTH;) {
        int32_t taken = utf8_take(&rest);
        bool plain = taken != UTF8_INVALID && !code_point_is_control((uint32_t)taken);
        uint32_t code_point = plain ? (uint32_t)taken : CODE_POINT_REPLACEMENT;
        int columns = strip->charset != CHARSET_ASCII ? wcwidth((wchar_t)code_point) : 1;
        if (columns == 0) {
            add_mark(strip, code_point);
        } else if (columns == 2) {
            add_cell(strip, (struct cell){code_point, .style = style});
            add_cell(strip, (struct cell){CELL_RIGHT_HALF, .style = style});
        } else {
            add_cell(strip, cell_from_glyph(glyph_make(code_point, style), strip->charset));
        }
    }
}

void strip_add_glyph(struct strip *strip, struct glyph glyph)
{
    add_cell(strip, cell_from_glyph(glyph, strip->charset));
}

void strip_append(struct strip *strip, struct strip *more, struct chord click)
{
    for (int i = 0; i < more->width; i++) {
        more->cells[i].click = click;
        add_cell(strip, more->cells[i]);
    }
    strip_free(more);
}

struct strip strip_of_line(const struct panel_line *line, enum charset charset)
{
    struct strip strip = {charset};
    for (size_t i = 0; i < line->span_count; i++)
        strip_add(&strip, line->spans[i].style, line->spans[i].text);
    return strip;
}

void strip_shorten(struct strip *strip, int width)
{
    if (strip->width <= width)
        return;
    strip->width = int_max(0, width - 1);
    if (strip->cells[strip->width].code_point == CELL_RIGHT_HALF)
        strip->width--;
    if (width > 0)
        strip_add(strip, strip->cells[strip->width].style, strip->charset == CHARSET_UTF8 ? "…" : ">");
}

void strip_free(struct strip *strip)
{
    free(strip->cells);
    *strip = (struct strip){strip->charset};
}

/* Where a row that starts at `start` has to end. It holds at least one character, even one too wide for it. */
static int row_end(const struct strip *text, int start, int room)
{
    int limit = start + int_max(1, room);
    if (limit >= text->width)
        return text->width;
    int first_word = start;
    while (first_word < limit && text->cells[first_word].code_point == ' ')
        first_word++;
    for (int end = limit; end > first_word; end--)
        if (text->cells[end].code_point == ' ')
            return end;
    if (text->cells[limit].code_point != CELL_RIGHT_HALF)
        return limit;
    return limit - 1 > start ? limit - 1 : limit + 1;
}

void rows_add_wrapped(struct rows *rows, struct strip *text, int width, const struct strip *hang)
{
    int next = 0;
    do {
        struct strip row = {text->charset};
        for (int i = 0; hang && next > 0 && i < hang->width && i < width / 2; i++)
            add_cell(&row, hang->cells[i]);
        for (int end = row_end(text, next, width - row.width); next < end; next++)
            add_cell(&row, text->cells[next]);
        while (next < text->width && text->cells[next].code_point == ' ')
            next++;
        rows->strips = memory_grow(rows->strips, (size_t)rows->count, sizeof *rows->strips);
        rows->strips[rows->count++] = row;
    } while (next < text->width);
    strip_free(text);
}

void rows_keep_last(struct rows *rows, int count)
{
    int dropped = int_min(rows->count, rows->count - count);
    if (dropped <= 0)
        return;
    for (int i = 0; i < dropped; i++)
        strip_free(&rows->strips[i]);
    rows->count -= dropped;
    memmove(rows->strips, rows->strips + dropped, (size_t)rows->count * sizeof *rows->strips);
}

void rows_free(struct rows *rows)
{
    rows_keep_last(rows, 0);
    free(rows->strips);
    *rows = (struct rows){0};
}

static const struct cell blank = {' '};

void canvas_reset(struct canvas *canvas, int width, int height, enum charset charset)
{
    size_t count = (size_t)width * (size_t)height;
    struct cell *cells = memory_resize(canvas->cells, count * sizeof *cells);
    for (size_t i = 0; i < count; i++)
        cells[i] = blank;
    *canvas = (struct canvas){width, height, charset, cells, CURSOR_HIDDEN};
}

void canvas_free(struct canvas *canvas)
{
    free(canvas->cells);
    *canvas = (struct canvas){0};
}

void canvas_put(struct canvas *canvas, struct point at, struct cell cell)
{
    if (!rect_contains(canvas_bounds(canvas), at))
        return;
    /* Covering either half of a wide character removes all of it. */
    struct cell *place = &canvas->cells[at.y * canvas->width + at.x];
    if (place->code_point == CELL_RIGHT_HALF)
        place[-1] = blank;
    if (at.x + 1 < canvas->width && place[1].code_point == CELL_RIGHT_HALF)
        place[1] = blank;
    *place = cell;
}

void canvas_clear(struct canvas *canvas, struct rect area)
{
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            canvas_put(canvas, (struct point){x, y}, blank);
}

void canvas_write(struct canvas *canvas, struct point at, const struct strip *strip)
{
    struct rect row = {at.x, at.y, strip->width, 1};
    struct rect shown = rect_intersect(row, canvas_bounds(canvas));
    canvas_clear(canvas, shown);
    for (int x = shown.x; shown.height > 0 && x < shown.x + shown.width; x++) {
        const struct cell *cell = &strip->cells[x - at.x];
        bool cut_on_left = x == shown.x && cell->code_point == CELL_RIGHT_HALF;
        bool cut_on_right =
            x + 1 == canvas->width && x + 1 < at.x + strip->width && cell[1].code_point == CELL_RIGHT_HALF;
        if (!cut_on_left && !cut_on_right)
            canvas->cells[at.y * canvas->width + x] = *cell;
    }
}

void canvas_offer(struct canvas *canvas, struct rect area, struct chord click)
{
    area = rect_intersect(area, canvas_bounds(canvas));
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            canvas->cells[y * canvas->width + x].click = click;
}
