/* How one gets about a level: which spaces and steps are open, and which spaces share a room.
 *
 * It all goes by the terrain that a space shows, since a hidden door or hallway bars the way until it is found. */
#pragma once

#include "common/rng.h"
#include "dungeon/level.h"

extern const char *const map_bearings[DIRECTION_COUNT];

/* A set of directions, a bit for each. */
typedef unsigned ways;

static inline bool ways_have(ways set, enum direction direction)
{
    return set >> direction & 1;
}

/* Those of the ways from a space that lead onto terrain of which `is_wanted` is true. */
ways ways_onto(const struct level *level, struct point from, ways set, bool (*is_wanted)(enum terrain terrain));
/* Any one of a set that is not empty, with equal chance. */
enum direction ways_pick(struct rng *rng, ways set);

static inline struct rect map_bounds(const struct level *level)
{
    return (struct rect){0, 0, level->width, level->height};
}

/* The square that reaches `radius` spaces from a point. */
static inline struct rect map_around(struct point at, int radius)
{
    return rect_grow((struct rect){at.x, at.y, 1, 1}, radius);
}

/* What of an area is on the level. */
static inline struct rect map_clip(const struct level *level, struct rect area)
{
    return rect_intersect(map_bounds(level), area);
}

/* Rock beyond the edge. */
static inline enum terrain map_terrain(const struct level *level, struct point at)
{
    return level_contains(level, at) ? space_shown_terrain(level_space(level, at)) : TERRAIN_ROCK;
}

static inline bool map_is_passable(const struct level *level, struct point at)
{
    return terrain_is_walkable(map_terrain(level, at));
}

/* The legal steps from a space. A diagonal one may not enter or leave a door, or cut a corner. Spaces that lack any of
 * `needed_flags` count as rock. */
ways map_ways(const struct level *level, struct point from, unsigned needed_flags);
/* Whether a step or a blow can go from one to the other. */
bool map_adjacent(const struct level *level, struct point a, struct point b);
/* The direction in which `to` lies, if it is on one of the eight lines from `from`. */
bool map_line(struct point from, struct point to, enum direction *direction);
/* Whether nothing opaque lies between the two. It is the same from either end. */
bool map_has_sightline(const struct level *level, struct point a, struct point b);
/* Whether a light of that reach at one gets to the other, were nothing in the way. */
static inline bool map_within(struct point a, struct point b, int reach)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) <= reach * reach + reach;
}
/* Doors and walls are inside their rooms. */
bool map_same_room(const struct level *level, struct point a, struct point b);
