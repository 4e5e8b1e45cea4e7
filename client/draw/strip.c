#include "client/draw/strip.h"

#include <wchar.h>

#include "common/memory.h"
#include "common/utf8.h"

/* More than a large terminal shows of one line, and a bound on the work that a server can cause. */
enum { STRIP_MAX_WIDTH = 8192 };

struct cell cell_from_glyph(struct glyph glyph, enum charset charset)
{
    uint32_t code_point = glyph_code_point(glyph);
    bool drawable = charset == CHARSET_UTF8 && wcwidth((wchar_t)code_point) == 1;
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
        int columns = strip->charset == CHARSET_UTF8 ? wcwidth((wchar_t)code_point) : 1;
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
