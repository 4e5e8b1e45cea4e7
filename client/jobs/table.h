/* Columns of plain text, each as wide as its widest entry. */
#pragma once

#include "common/screen/printout.h"

enum { TABLE_MAX_COLUMNS = 12, ENTRY_SIZE = 96 };

struct heading {
    const char *text;
    bool is_figure; /* Figures line up on the right. */
};

struct table_row {
    char entries[TABLE_MAX_COLUMNS][ENTRY_SIZE];
};

/* It starts with only its headings, which end with one that has no text. */
struct table {
    const struct heading *headings;
    struct table_row *rows;
    size_t row_count;
};

/* An empty row to fill, until the next is added. */
struct table_row *table_add_row(struct table *table);
/* To standard output, without the columns that have nothing in them. */
void table_print(const struct table *table, enum charset charset);
void table_free(struct table *table);
