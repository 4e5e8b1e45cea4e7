#include "host/views/lobby/banner.h"

#include <stdlib.h>

#include "common/memory.h"
#include "common/text.h"
#include "common/width.h"
#include "host/env/config/values.h"
#include "host/views/lobby/text_writer.h"

#define USUAL_BANNER "The Amulet lies far below. Go down for it, or watch those who have."

static void add_row(struct banner *banner, struct bytes text)
{
    struct buffer row = {0};
    buffer_add(&row, text.data, text.size);
    banner->rows[banner->row_count++] = buffer_take_text(&row);
}

static bool add_line(struct banner *banner, struct bytes line)
{
    if (line.size == 0 && banner->row_count < BANNER_MOST_ROWS)
        add_row(banner, line);
    while (line.size > 0 && banner->row_count < BANNER_MOST_ROWS && width_is_narrow(line))
        add_row(banner, text_take_row(&line, banner->columns));
    if (line.size > 0)
        buffer_printf(&banner->rest, "%s%.*s", banner->rest.size > 0 ? "  " : "", (int)line.size, line.data);
    return line.size == 0 || !width_is_narrow(line);
}

/* False if there were too few rows. */
static bool lay_out_in(struct banner *banner, const char *setting, int columns)
{
    *banner = (struct banner){.columns = columns};
    bool fits = true;
    struct buffer line = {0};
    while (*setting) {
        line.size = 0;
        text_add_plain(&line, prose_take_line(&setting));
        fits &= add_line(banner, bytes_of(buffer_text(&line)));
    }
    buffer_free(&line);
    if (banner->row_count == 0)
        add_line(banner, bytes_of(USUAL_BANNER));
    return fits;
}

void banner_lay_out(struct banner *banner, const char *setting)
{
    if (lay_out_in(banner, setting, BANNER_NARROW))
        return;
    banner_free(banner);
    lay_out_in(banner, setting, BANNER_WIDE);
}

void banner_free(struct banner *banner)
{
    for (int i = 0; i < banner->row_count; i++)
        free(banner->rows[i]);
    buffer_free(&banner->rest);
}
