/* A room's shape, drawn on a grid of its own before it has a place in a level. */
#pragma once

#include "common/rng.h"
#include "dungeon/plan.h"

/* A maze is all CELL_FLOOR inside a CELL_WALL margin, which only keeps its place. */
enum shape_cell { CELL_OUTSIDE, CELL_WALL, CELL_FLOOR, CELL_INNER_FLOOR };

struct shape {
    enum shape_kind kind;
    int width, height;
    uint8_t *cells;                /* The caller's, with room for the largest size it asks for. */
    const struct drawing *drawing; /* That it is a copy of, or NULL. */
    int pose;
};

enum { SHAPE_MOST_WORDS = 3 };

struct shape_design {
    const char *words[SHAPE_MOST_WORDS]; /* In a plan: its name, then any other spellings. */
    const char *noun;                    /* Follows "add a". */
    struct size least;                   /* Below this, it cannot be told from the others. */
    /* Lays floor, leaving the grid's edge for the wall. */
    void (*draw)(struct shape *shape, struct rng *rng);
    /* A size from `least` to `size` at which it looks its best. May be NULL. */
    struct size (*neaten)(struct size size, struct size least);
};
extern const struct shape_design shape_designs[SHAPE_COUNT];

/* The floor is all one piece, and has a wall around it that never forks or ends. A diamond in a round room is two such
 * floors with one wall between. A maze's sides are rounded down to odd numbers. */
void shape_draw(struct shape *shape, enum shape_kind kind, struct size size, struct rng *rng);

/* `at` is inside the shape's grid. */
static inline enum shape_cell shape_cell(const struct shape *shape, struct point at)
{
    return shape->cells[at.y * shape->width + at.x];
}

/* Whether this is a straight piece of the outer wall, where a door could be, and if so which way it would face. */
bool shape_is_door_site(const struct shape *shape, struct point at, enum direction *facing);
