/* Reads the map, and remembers what the Screen forgets: dark floor, what lies under things, where it has searched. */
#pragma once

#include "common/screen/screen.h"

/* Those from GROUND_FLOOR on can be walked on. */
enum ground { GROUND_BLANK, GROUND_WALL, GROUND_FLOOR, GROUND_HALLWAY, GROUND_DOOR, GROUND_STAIRS, GROUND_TRAP };

struct square {
    enum ground ground;
    int searches; /* Turns spent searching next to it. */
    int survey;   /* The last one that reached it, and for that one: */
    int distance;
    enum direction first_step;
};

enum { CHART_MOST_MONSTERS = 64 };

/* Zeroed is ready for chart_start. */
struct chart {
    struct rect bounds;
    struct square *squares;
    struct point hero, stairs, amulet;
    bool has_stairs, has_amulet;
    bool grew; /* The last reading showed a new place to walk. */
    struct point monsters[CHART_MOST_MONSTERS];
    int monster_count;

    bool is_new;
    int survey;
    struct point *reached; /* By the last survey, nearest first. */
    int reached_count;
};

/* Forgets all, for a new level. */
void chart_start(struct chart *chart, const struct screen *screen);
void chart_free(struct chart *chart);
void chart_read(struct chart *chart, const struct screen *screen, bool doubts_items, bool blind);

static inline struct square *chart_square(const struct chart *chart, struct point at)
{
    return &chart->squares[at.y * chart->bounds.width + at.x];
}

/* Beyond the edge is wall. */
static inline enum ground chart_ground(const struct chart *chart, struct point at)
{
    return rect_contains(chart->bounds, at) ? chart_square(chart, at)->ground : GROUND_WALL;
}

static inline bool chart_is_walkable(const struct chart *chart, struct point at)
{
    return chart_ground(chart, at) >= GROUND_FLOOR;
}

bool chart_allows_step(const struct chart *chart, struct point from, enum direction direction);
bool chart_has_monster(const struct chart *chart, struct point at);

/* Finds the ways from the hero, of up to `most` steps. They may end on a monster, but do not pass one. */
void chart_survey(struct chart *chart, int most);
/* The square, if the last survey reached it; else NULL. */
const struct square *chart_reached(const struct chart *chart, struct point at);
