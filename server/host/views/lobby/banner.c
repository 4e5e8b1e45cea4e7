#include "host/views/lobby/banner.h"

#include <stdlib.h>

#include "common/memory.h"
#include "common/text.h"
#include "common/utf8.h"
#include "common/width.h"

#define USUAL_BANNER "The Amulet lies far below. Go down for it, or watch those who have."

static struct bytes take_line(const char **text)
{
    const char *start = *text, *end = start;
    while (*end && *end != '\n' && !(end[0] == '\\' && end[1] == 'n'))
        end++;
    *text = end + (*end == '\\' ? 2 : *end == '\n');
    return (struct bytes){start, (size_t)(end - start)};
}

/* As much as fits a row, up to a space if there is one. */
static struct bytes take_row(struct bytes *line)
{
    struct bytes rest = *line, at_space = {0};
    for (int column = 0; column < BANNER_COLUMNS && rest.size > 0; column++)
        if (utf8_take(&rest) == ' ')
            at_space = rest;
    if (rest.size > 0 && at_space.data)
        rest = at_space;
    struct bytes row = {line->data, line->size - rest.size};
    *line = rest;
    return row;
}

static void add_row(struct banner *banner, struct bytes text)
{
    struct buffer row = {0};
    buffer_add(&row, text.data, text.size);
    banner->rows[banner->row_count++] = buffer_take_text(&row);
}

static void add_line(struct banner *banner, struct bytes line)
{
    if (line.size == 0 && banner->row_count < BANNER_MOST_ROWS)
        add_row(banner, line);
    while (line.size > 0 && banner->row_count < BANNER_MOST_ROWS && width_is_narrow(line))
        add_row(banner, take_row(&line));
    if (line.size > 0)
        buffer_printf(&banner->rest, "%s%.*s", banner->rest.size > 0 ? "  " : "", (int)line.size, line.data);
}

void banner_lay_out(struct banner *banner, const char *setting)
{
    *banner = (struct banner){0};
    struct buffer line = {0};
    while (*setting) {
        line.size = 0;
        text_add_plain(&line, take_line(&setting));
        add_line(banner, bytes_of(buffer_text(&line)));
    }
    buffer_free(&line);
    if (banner->row_count == 0)
        add_row(banner, bytes_of(USUAL_BANNER));
}

void banner_free(struct banner *banner)
{
    for (int i = 0; i < banner->row_count; i++)
        free(banner->rows[i]);
    buffer_free(&banner->rest);
}
