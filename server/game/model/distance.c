#include "game/model/distance.h"

#include <assert.h>
#include <string.h>

static_assert(LEVEL_MAX_WIDTH <= UINT8_MAX && LEVEL_MAX_HEIGHT <= UINT8_MAX, "a coordinate fits in a byte");

static uint16_t *mark_of(struct distance_map *map, struct point at)
{
    return &map->marks[at.y * map->width + at.x];
}

static struct point reached(const struct distance_map *map, int rank)
{
    return (struct point){map->reached[rank].x, map->reached[rank].y};
}

static void reach(struct distance_map *map, struct point at, int mark)
{
    *mark_of(map, at) = (uint16_t)mark;
    map->reached[map->reached_count++] = (struct small_point){(uint8_t)at.x, (uint8_t)at.y};
}

void distance_start(struct distance_map *map, const struct level *level, struct point origin, struct passage passage)
{
    map->level = level;
    map->width = level->width;
    map->passage = passage;
    map->reached_count = 0;
    memset(map->marks, 0, (size_t)(level->width * level->height) * sizeof *map->marks);
    distance_restart(map, origin);
}

void distance_restart(struct distance_map *map, struct point origin)
{
    for (int rank = 0; rank < map->reached_count; rank++)
        *mark_of(map, reached(map, rank)) = 0;
    map->reached_count = map->spread_count = 0;
    reach(map, origin, 1);
}

static bool is_obstacle(struct distance_map *map, struct point at)
{
    return map->passage.is_obstacle && *mark_of(map, at) > 1 && map->passage.is_obstacle(map->passage.context, at);
}

/* Reaches the neighbours of one more space. False when there is none left whose neighbours are within `limit`. */
static inline bool spread(struct distance_map *map, int limit)
{
    if (map->spread_count == map->reached_count)
        return false;
    struct point from = reached(map, map->spread_count);
    int mark = *mark_of(map, from);
    if (mark > limit)
        return false;
    map->spread_count++;
    if (is_obstacle(map, from))
        return true;
    for (ways open = map_ways(map->level, from, map->passage.needed_flags); open; open &= open - 1) {
        struct point next = point_step(from, (enum direction)__builtin_ctz(open));
        if (*mark_of(map, next) == 0)
            reach(map, next, mark + 1);
    }
    return true;
}

int distance_to(struct distance_map *map, struct point at, int limit)
{
    const uint16_t *mark = mark_of(map, at);
    while (*mark == 0)
        if (!spread(map, limit))
            return DISTANCE_FAR;
    return *mark - 1 <= limit ? *mark - 1 : DISTANCE_FAR;
}

bool distance_ranked(struct distance_map *map, int rank, struct point *at)
{
    while (rank >= map->reached_count)
        if (!spread(map, DISTANCE_FAR))
            return false;
    *at = reached(map, rank);
    return true;
}

ways distance_best_ways(struct distance_map *map, struct point from, ways open)
{
    /* A neighbour is a step nearer, as near, or a step farther. Asking in that order spreads the map least. */
    int here = *mark_of(map, from) - 1;
    ways best = 0;
    for (int limit = here - 1; limit <= here + 1 && !best; limit++)
        for (enum direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
            struct point next = point_step(from, direction);
            if (ways_have(open, direction) && distance_to(map, next, limit) != DISTANCE_FAR && !is_obstacle(map, next))
                best |= 1U << direction;
        }
    return best;
}
