/* A grid of glyphs that remembers which cells have changed, so that its diff costs only what changed. */
#pragma once

#include "common/geometry.h"
#include "common/screen/glyph.h"

/* The most that a client has to hold. */
enum { DISPLAY_MAP_MAX_WIDTH = 1024, DISPLAY_MAP_MAX_HEIGHT = 1024 };

enum { STRETCH_CELLS = 32 };

/* Cells in reading order. Most of a map is blank, and a server has one for each player, so only the rest is kept. */
struct stretch {
    int visible; /* Cells that are not blank. */
    struct glyph cells[STRETCH_CELLS];
};

/* Zeroed is a map of no cells. */
struct display_map {
    int width, height;
    struct stretch **stretches; /* NULL for one that is all blank. */
    uint64_t *changed;          /* A bit for each cell. */
    int first_word, limit_word; /* No bit is set outside these words of `changed`. */
};

/* Cells side by side in one style. */
struct run {
    struct point at;
    int length;
};

/* Makes every cell blank and unchanged. */
void display_map_reset(struct display_map *map, int width, int height);
void display_map_free(struct display_map *map);

static inline struct rect display_map_bounds(const struct display_map *map)
{
    return (struct rect){0, 0, map->width, map->height};
}

/* Of the cell at that place in reading order. */
static inline struct glyph display_map_cell(const struct display_map *map, int index)
{
    const struct stretch *stretch = map->stretches[(unsigned)index / STRETCH_CELLS];
    return stretch ? stretch->cells[(unsigned)index % STRETCH_CELLS] : GLYPH_BLANK;
}

/* Outside the map, every cell reads as blank and stays so. */
static inline struct glyph display_map_get(const struct display_map *map, struct point at)
{
    return rect_contains(display_map_bounds(map), at) ? display_map_cell(map, at.y * map->width + at.x) : GLYPH_BLANK;
}
void display_map_put(struct display_map *map, struct point at, struct glyph glyph);
/* Fetches the cells around there, in two rounds; see memory_warm. */
void display_map_warm(const struct display_map *map, struct point at, int radius, int round);

/* Writes plain text, a code point a cell, as far as the right edge. Returns the x after it. */
int display_map_write(struct display_map *map, struct point at, int style, const char *text);

/* Each steps `run`, zeroed at first, to the next run in reading order; false after the last. Changed runs are the diff
 * from the map as it was when last settled, and visible runs the diff from a blank one. */
bool display_map_next_changed(const struct display_map *map, struct run *run);
bool display_map_next_visible(const struct display_map *map, struct run *run);

/* Forgets the changes. */
void display_map_settle(struct display_map *map);
bool display_map_equal(const struct display_map *a, const struct display_map *b);
