/* What a terminal is to show. Drawing here needs no terminal, and whatever falls outside the edges is left out. */
#pragma once

#include "client/draw/strip.h"

enum { STYLE_FAINT = COLOUR_DARK_GREY };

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
