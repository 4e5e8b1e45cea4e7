#include "client/jobs/table.h"

#include <stdio.h>

#include "common/memory.h"

struct table_row *table_add_row(struct table *table)
{
    table->rows = memory_grow(table->rows, table->row_count, sizeof *table->rows);
    return memset(&table->rows[table->row_count++], 0, sizeof *table->rows);
}

static void print_row(const struct table *table, const struct table_row *row, const int *widths, enum charset charset)
{
    struct buffer line = {0}, printed = {0};
    for (int i = 0; table->headings[i].text; i++) {
        const char *text = row ? row->entries[i] : table->headings[i].text;
        int padding = widths[i] - layout_text_width(text, charset), before = table->headings[i].is_figure ? padding : 0;
        if (widths[i] > 0)
            buffer_printf(&line, "%*s%s%*s  ", before, "", text, padding - before, "");
    }
    printout_line(&printed, buffer_text(&line), charset);
    fputs(buffer_text(&printed), stdout);
    buffer_free(&printed);
    buffer_free(&line);
}

void table_print(const struct table *table, enum charset charset)
{
    int widths[TABLE_MAX_COLUMNS] = {0};
    for (int i = 0; table->headings[i].text; i++) {
        for (size_t row = 0; row < table->row_count; row++)
            widths[i] = int_max(widths[i], layout_text_width(table->rows[row].entries[i], charset));
        if (widths[i] > 0)
            widths[i] = int_max(widths[i], layout_text_width(table->headings[i].text, charset));
    }
    print_row(table, NULL, widths, charset);
    for (size_t row = 0; row < table->row_count; row++)
        print_row(table, &table->rows[row], widths, charset);
}

void table_free(struct table *table)
{
    free(table->rows);
    *table = (struct table){table->headings};
}
