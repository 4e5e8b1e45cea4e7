/* What a terminal is to show, cell by cell: strips of text, wrapped into rows, written on a canvas. Drawing here needs
 * no terminal, and whatever falls outside the edges is left out. Widths are those of the current locale. */
#pragma once

#include "common/chord.h"
#include "common/screen/layout.h"

enum { CELL_MARKS = 2, CELL_RIGHT_HALF = 0 };

/* One column. A wide character takes two, the second of them a CELL_RIGHT_HALF. */
struct cell {
    uint32_t code_point;
    uint32_t marks[CELL_MARKS]; /* Accents and the like, which take no column; 0 for none. */
    int style;
    struct chord click; /* What a click on it sends. */
};

#define NO_CLICK ((struct chord){0})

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
void strip_add_glyph(struct strip *strip, struct glyph glyph);
/* Empties `more`, whose cells then send `click`. */
void strip_append(struct strip *strip, struct strip *more, struct chord click);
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

enum {
    STYLE_FAINT = COLOUR_DARK_GREY,
    STYLE_ALERT = COLOUR_WHITE | STYLE_ON(COLOUR_RED) | STYLE_BOLD,
    /* Not reverse alone, which a terminal's own cursor would undo. */
    STYLE_CURSOR = COLOUR_WHITE | STYLE_ON(COLOUR_BLUE) | STYLE_BOLD | STYLE_UNDERLINE,
};

/* Zeroed is ready for canvas_reset. */
struct canvas {
    int width, height;
    enum charset charset;
    struct cell *cells;
    struct point cursor; /* Hidden while it is outside. */
};

#define CURSOR_HIDDEN ((struct point){-1, -1})

/* Makes it blank. */
void canvas_reset(struct canvas *canvas, int width, int height, enum charset charset);
void canvas_free(struct canvas *canvas);

static inline struct rect canvas_bounds(const struct canvas *canvas)
{
    return (struct rect){0, 0, canvas->width, canvas->height};
}

static inline const struct cell *canvas_cell(const struct canvas *canvas, struct point at)
{
    return &canvas->cells[at.y * canvas->width + at.x];
}

/* `cell` is narrow. */
void canvas_put(struct canvas *canvas, struct point at, struct cell cell);
void canvas_clear(struct canvas *canvas, struct rect area);
void canvas_write(struct canvas *canvas, struct point at, const struct strip *strip);
/* Has the cells there send `click`, until something is drawn over them. */
void canvas_offer(struct canvas *canvas, struct rect area, struct chord click);
