#include "common/screen/printout.h"

#include "common/utf8.h"

static void add_character(struct buffer *out, uint32_t code_point, enum charset charset)
{
    utf8_add(out, charset == CHARSET_ASCII ? (uint32_t)glyph_ascii(code_point) : code_point);
}

static void add_text(struct buffer *out, const char *text, enum charset charset)
{
    for (struct bytes rest = bytes_of(text); rest.size > 0;)
        add_character(out, (uint32_t)utf8_take(&rest), charset);
}

static void end_line(struct buffer *out)
{
    while (out->size > 0 && out->data[out->size - 1] == ' ')
        out->size--;
    utf8_add(out, '\n');
}

void printout_line(struct buffer *out, const char *text, enum charset charset)
{
    add_text(out, text, charset);
    end_line(out);
}

void printout_map(struct buffer *out, const struct display_map *map, enum charset charset)
{
    for (struct point at = {0, 0}; at.y < map->height; at.y++) {
        for (at.x = 0; at.x < map->width; at.x++)
            add_character(out, glyph_code_point(display_map_get(map, at)), charset);
        end_line(out);
    }
}

static void add_lines(struct buffer *out, const struct panel *panel, enum charset charset)
{
    for (size_t i = 0; i < panel->line_count; i++) {
        for (size_t j = 0; j < panel->lines[i].span_count; j++)
            add_text(out, panel->lines[i].spans[j].text, charset);
        end_line(out);
    }
}

void printout_status(struct buffer *out, const struct status *status, enum charset charset)
{
    struct panel *line = layout_status(status, false);
    add_lines(out, line, charset);
    panel_free(line);
}

void printout_panel(struct buffer *out, const struct panel *panel, enum charset charset)
{
    printout_line(out, panel->title, charset);
    add_lines(out, panel, charset);
}

void printout_screen(struct buffer *out, const struct screen *screen, enum charset charset)
{
    for (int i = 0; i < screen->message_count; i++)
        if (screen->messages[i].step == screen->messages[screen->message_count - 1].step)
            printout_line(out, screen->messages[i].text, charset);
    if (screen->prompt)
        printout_line(out, screen->prompt, charset);
    printout_map(out, &screen->map, charset);
    if (screen->status.count > 0)
        printout_status(out, &screen->status, charset);
    if (screen->panel) {
        end_line(out);
        printout_panel(out, screen->panel, charset);
    }
}
