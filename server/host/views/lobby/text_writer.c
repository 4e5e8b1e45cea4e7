#include "host/views/lobby/text_writer.h"

#include "common/utf8.h"
#include "common/width.h"
#include "host/peer/send.h"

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

void writer_key(struct text_writer *writer, const char *key, const char *what)
{
    writer_print(writer, STYLE_KEY, "%s", key);
    writer_print(writer, STYLE_TEXT, " %s   ", what);
}
