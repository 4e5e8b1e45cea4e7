/* Text measured in a terminal's columns, and wrapped to fit them. Widths are those of the current locale. */
#pragma once

#include "common/screen/layout.h"

enum { CELL_MARKS = 2, CELL_RIGHT_HALF = 0 };

/* One column. A wide character takes two, the second of them a CELL_RIGHT_HALF. */
struct cell {
    uint32_t code_point;
    uint32_t marks[CELL_MARKS]; /* Accents and the like, which take no column; 0 for none. */
    int style;
};

/* A map's glyph, which gets one column whatever it is. */
struct cell cell_from_glyph(struct glyph glyph, enum charset charset);

/* One line. It starts as {charset}. */
struct strip {
    enum charset charset;
    struct cell *cells;
    int width;
};

/* `text` is plain. */
void strip_add(struct strip *strip, int style, const char *text);
struct strip strip_of_line(const struct panel_line *line, enum charset charset);
/* Cuts a strip that is wider than this, and marks the cut. */
void strip_shorten(struct strip *strip, int width);
/* Leaves it empty and ready. */
void strip_free(struct strip *strip);

/* Zeroed is empty and ready. */
struct rows {
    struct strip *strips;
    int count;
};

/* Adds `text` as one row or more, broken at spaces where it can be, and empties it. Rows after its first start with
 * `hang`, which may be NULL. */
void rows_add_wrapped(struct rows *rows, struct strip *text, int width, const struct strip *hang);
/* Drops the oldest, to leave no more than `count`. */
void rows_keep_last(struct rows *rows, int count);
void rows_free(struct rows *rows);
