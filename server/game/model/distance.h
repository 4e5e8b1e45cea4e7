/* The distance between spaces, which is the fewest legal steps.
 *
 * A distance map spreads from its origin only as far as the questions put to it require. It is large but lives on the
 * stack, where only the part that the level needs is ever touched. */
#pragma once

#include "game/model/map.h"

enum { DISTANCE_MOST_SPACES = LEVEL_MAX_WIDTH * LEVEL_MAX_HEIGHT, DISTANCE_FAR = DISTANCE_MOST_SPACES + 1 };

/* Which spaces a way may lead through. */
struct passage {
    unsigned needed_flags;
    /* Spaces that can be reached but not passed, or NULL. */
    bool (*is_obstacle)(const void *context, struct point at);
    const void *context;
};

struct small_point {
    uint8_t x, y;
};

struct distance_map {
    const struct level *level;
    struct passage passage;
    int reached_count, spread_count;
    struct small_point reached[DISTANCE_MOST_SPACES]; /* Nearest first. */
    /* For each space and a border around them: 0 until it is reached, and then its distance plus 1. */
    uint16_t marks[(LEVEL_MAX_WIDTH + 2) * (LEVEL_MAX_HEIGHT + 2)];
    int width, first_row, limit_row; /* Of `marks`, whose other rows hold rubbish. */
};

void distance_start(struct distance_map *map, const struct level *level, struct point origin, struct passage passage);
/* Starts again from another origin, at the cost of what had been reached. */
void distance_restart(struct distance_map *map, struct point origin);

/* From the origin; DISTANCE_FAR if that is more than `limit`, or there is no way. */
int distance_to(struct distance_map *map, struct point at, int limit);
/* The space that is `rank` places from the nearest, the origin being 0. False if there are not so many. */
bool distance_ranked(struct distance_map *map, int rank, struct point *at);
/* Those of the `open` ways from a space that end nearest to the origin. The space has been reached. */
ways distance_best_ways(struct distance_map *map, struct point from, ways open);
