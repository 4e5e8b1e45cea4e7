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

enum { KNOWN_MAP_MOST_MONSTERS = 64 };

/* Zeroed is ready for known_map_start. */
struct known_map {
    struct rect bounds;
    struct square *squares;
    struct point hero, stairs, amulet;
    bool has_stairs, has_amulet;
    bool grew; /* The last reading showed a new place to walk. */
    struct point monsters[KNOWN_MAP_MOST_MONSTERS];
    int monster_count;

    bool is_new;
    int survey;
    struct point *reached; /* By the last survey, nearest first. */
    int reached_count;
};

/* Forgets all, for a new level. */
void known_map_start(struct known_map *map, const struct screen *screen);
void known_map_free(struct known_map *map);
void known_map_read(struct known_map *map, const struct screen *screen, bool doubts_items, bool blind);

static inline struct square *known_map_square(const struct known_map *map, struct point at)
{
    return &map->squares[at.y * map->bounds.width + at.x];
}

/* Beyond the edge is wall. */
static inline enum ground known_map_ground(const struct known_map *map, struct point at)
{
    return rect_contains(map->bounds, at) ? known_map_square(map, at)->ground : GROUND_WALL;
}

static inline bool known_map_is_walkable(const struct known_map *map, struct point at)
{
    return known_map_ground(map, at) >= GROUND_FLOOR;
}

bool known_map_allows_step(const struct known_map *map, struct point from, enum direction direction);
bool known_map_has_monster(const struct known_map *map, struct point at);

/* Finds the ways from the hero, of up to `most` steps. They may end on a monster, but do not pass one. */
void known_map_survey(struct known_map *map, int most);
/* The square, if the last survey reached it; else NULL. */
const struct square *known_map_reached(const struct known_map *map, struct point at);
