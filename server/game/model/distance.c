#include "game/model/distance.h"

#include <assert.h>
#include <string.h>

static_assert(LEVEL_MAX_WIDTH <= UINT8_MAX && LEVEL_MAX_HEIGHT <= UINT8_MAX, "a coordinate fits in a byte");

static uint16_t *mark_of(struct distance_map *map, struct point at)
{
    return &map->marks[(at.y + 1) * map->width + at.x + 1];
}

/* Most floods stay near their origin, so a row's marks are cleared only when one comes to it. */
static inline void clear_rows(struct distance_map *map, int first, int limit)
{
    size_t row_bytes = (size_t)map->width * sizeof *map->marks;
    while (map->first_row > first)
        memset(mark_of(map, (struct point){-1, --map->first_row}), 0, row_bytes);
    while (map->limit_row < limit)
        memset(mark_of(map, (struct point){-1, map->limit_row++}), 0, row_bytes);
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
    map->width = level->width + 2;
    map->passage = passage;
    map->reached_count = 0;
    map->first_row = map->limit_row = origin.y;
    distance_restart(map, origin);
}

void distance_restart(struct distance_map *map, struct point origin)
{
    for (int rank = 0; rank < map->reached_count; rank++)
        *mark_of(map, reached(map, rank)) = 0;
    map->reached_count = map->spread_count = 0;
    clear_rows(map, origin.y, origin.y + 1);
    reach(map, origin, 1);
}

static bool is_obstacle(struct distance_map *map, struct point at)
{
    return map->passage.is_obstacle && *mark_of(map, at) > 1 && map->passage.is_obstacle(map->passage.context, at);
}

/* Without a branch, since no processor could foresee them. */
static inline ways unreached_ways(struct distance_map *map, struct point from)
{
    ways set = 0;
#pragma GCC unroll 8
    for (enum direction way = NORTH; way < DIRECTION_COUNT; way++)
        set |= (ways)(*mark_of(map, point_step(from, way)) == 0) << way;
    return set;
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
    clear_rows(map, from.y - 1, from.y + 2);
    ways open = map_ways(map->level, from, map->passage.needed_flags) & unreached_ways(map, from);
    for (; open; open &= open - 1)
        reach(map, point_step(from, (enum direction)__builtin_ctz(open)), mark + 1);
    return true;
}

int distance_to(struct distance_map *map, struct point at, int limit)
{
    clear_rows(map, at.y, at.y + 1);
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
