#include "host/lobby/pen.h"

#include "common/utf8.h"
#include "common/width.h"
#include "host/views.h"

enum { TEXT_SIZE = 512, CUT_DOTS = 2 };

void pen_repeat(struct pen *pen, int count, int style, uint32_t code_point)
{
    /* Padding costs nothing on the wire if it is blank; a space between words is cheaper as part of their run. */
    bool is_blank = code_point == ' ' && !pen->background && style < COLOUR_COUNT;
    struct glyph glyph = is_blank && count > 1 ? GLYPH_BLANK : glyph_make(code_point, style | pen->background);
    for (; count > 0 && pen->at.x < pen->map->width; count--, pen->at.x++)
        display_map_put(pen->map, pen->at, glyph);
}

static void write_some(struct pen *pen, int style, struct bytes text, int most)
{
    for (; text.size > 0 && most > 0; most--) {
        int32_t code_point = utf8_take(&text);
        bool fits = code_point != UTF8_INVALID && !code_point_is_control((uint32_t)code_point) &&
                    width_of_code_point((uint32_t)code_point) == 1;
        pen_repeat(pen, 1, style, fits ? (uint32_t)code_point : '?');
    }
}

void pen_write(struct pen *pen, int style, const char *format, ...)
{
    char text[TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, sizeof text, format, arguments);
    va_end(arguments);
    write_some(pen, style, bytes_of(text), pen->map->width);
}

void pen_column(struct pen *pen, int width, int style, const char *format, ...)
{
    char text[TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, sizeof text, format, arguments);
    va_end(arguments);
    int spare = abs(width) - (int)utf8_length(bytes_of(text));
    pen_repeat(pen, width > 0 ? spare : 0, STYLE_TEXT, ' ');
    write_some(pen, style, bytes_of(text), spare < 0 ? abs(width) - CUT_DOTS : abs(width));
    pen_repeat(pen, spare < 0 ? CUT_DOTS : 0, style, '.');
    pen_repeat(pen, width < 0 ? spare : 0, STYLE_TEXT, ' ');
}

void pen_key(struct pen *pen, const char *key, const char *what)
{
    pen_write(pen, STYLE_KEY, "%s", key);
    pen_write(pen, STYLE_TEXT, " %s   ", what);
}
