#include "host/views/lobby/text_writer.h"

#include <stdlib.h>

#include "common/text.h"
#include "common/utf8.h"
#include "common/width.h"
#include "host/peer/menu.h"

enum { TEXT_SIZE = 512, CUT_DOTS = 2 };

void writer_repeat(struct text_writer *writer, int count, int style, uint32_t code_point)
{
    /* Padding costs nothing on the wire if it is blank; a space between words is cheaper as part of their run. */
    bool is_blank = code_point == ' ' && !writer->background && style < COLOUR_COUNT;
    struct glyph glyph = is_blank && count > 1 ? GLYPH_BLANK : glyph_make(code_point, style | writer->background);
    for (; count > 0 && writer->at.x < writer->map->width; count--, writer->at.x++)
        display_map_put(writer->map, writer->at, glyph);
}

static void write_some(struct text_writer *writer, int style, struct bytes text, int most)
{
    for (; text.size > 0 && most > 0; most--) {
        int32_t code_point = utf8_take(&text);
        bool fits = code_point != UTF8_INVALID && !code_point_is_control((uint32_t)code_point) &&
                    width_of_code_point((uint32_t)code_point) == 1;
        writer_repeat(writer, 1, style, fits ? (uint32_t)code_point : '?');
    }
}

void writer_print(struct text_writer *writer, int style, const char *format, ...)
{
    char text[TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, sizeof text, format, arguments);
    va_end(arguments);
    write_some(writer, style, bytes_of(text), writer->map->width);
}

void writer_column(struct text_writer *writer, int width, int style, const char *format, ...)
{
    char text[TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, sizeof text, format, arguments);
    va_end(arguments);
    int spare = abs(width) - (int)utf8_length(bytes_of(text));
    writer_repeat(writer, width > 0 ? spare : 0, STYLE_TEXT, ' ');
    write_some(writer, style, bytes_of(text), spare < 0 ? abs(width) - CUT_DOTS : abs(width));
    writer_repeat(writer, spare < 0 ? CUT_DOTS : 0, style, '.');
    writer_repeat(writer, width < 0 ? spare : 0, STYLE_TEXT, ' ');
}

void writer_choice(struct text_writer *writer, int from, uint32_t key, const char *label)
{
    choices_add(&writer->choices, (struct chord){key}, 0, label);
    if (rect_contains((struct rect){from, writer->at.y, writer->at.x - from, 1}, writer->pointer))
        writer->pointed_key = key;
}

void writer_key(struct text_writer *writer, uint32_t key, const char *what)
{
    int from = writer->at.x;
    char name[CHORD_TEXT_SIZE];
    key_name(key, name);
    writer_print(writer, STYLE_KEY, "%s", name);
    writer_print(writer, STYLE_TEXT, " %s", what);
    writer_choice(writer, from, key, what);
    writer_repeat(writer, 2, STYLE_TEXT, ' ');
}

struct bytes text_take_row(struct bytes *text, int columns)
{
    struct bytes rest = *text, at_space = {0};
    for (int column = 0; column <= columns && rest.size > 0; column++) {
        if (column == columns && *rest.data != ' ')
            break;
        if (utf8_take(&rest) == ' ')
            at_space = rest;
    }
    if (rest.size > 0 && at_space.data)
        rest = at_space;
    struct bytes row = {text->data, text->size - rest.size};
    if (row.size > 0 && row.data[row.size - 1] == ' ')
        row.size--;
    *text = rest;
    return row;
}
