#include "game/world/map.h"

const char *const map_bearings[DIRECTION_COUNT] = {"north", "north-east", "east", "south-east",
                                                   "south", "south-west", "west", "north-west"};

enum direction ways_pick(struct rng *rng, ways set)
{
    int count = __builtin_popcount(set);
    for (int skipped = count > 1 ? rng_below(rng, count) : 0; skipped > 0; skipped--)
        set &= set - 1;
    return (enum direction)__builtin_ctz(set);
}

static inline enum terrain terrain_towards(const struct level *level, struct point from, enum direction direction,
                                           unsigned needed_flags)
{
    struct point at = point_step(from, direction);
    if (!level_contains(level, at))
        return TERRAIN_ROCK;
    const struct space *space = level_space(level, at);
    return (space->flags & needed_flags) == needed_flags ? space_shown_terrain(space) : TERRAIN_ROCK;
}

ways map_ways(const struct level *level, struct point from, unsigned needed_flags)
{
    ways open = 0;
    for (enum direction straight = NORTH; straight < DIRECTION_COUNT; straight += 2)
        open |= (ways)terrain_is_walkable(terrain_towards(level, from, straight, needed_flags)) << straight;
    if (map_terrain(level, from) == TERRAIN_DOOR)
        return open;

    for (enum direction diagonal = NORTHEAST; diagonal < DIRECTION_COUNT; diagonal += 2) {
        if (!ways_have(open, direction_turn(diagonal, -1)) || !ways_have(open, direction_turn(diagonal, 1)))
            continue;
        enum terrain terrain = terrain_towards(level, from, diagonal, needed_flags);
        open |= (ways)(terrain_is_walkable(terrain) && terrain != TERRAIN_DOOR) << diagonal;
    }
    return open;
}

bool map_line(struct point from, struct point to, enum direction *direction)
{
    int range = point_range(from, to);
    for (*direction = NORTH; range > 0 && *direction < DIRECTION_COUNT; ++*direction) {
        struct point unit = point_step((struct point){0, 0}, *direction);
        if (from.x + unit.x * range == to.x && from.y + unit.y * range == to.y)
            return true;
    }
    *direction = NORTH;
    return false;
}

bool map_adjacent(const struct level *level, struct point a, struct point b)
{
    enum direction direction;
    return point_range(a, b) == 1 && map_line(a, b, &direction) && ways_have(map_ways(level, a, 0), direction);
}

bool map_same_room(const struct level *level, struct point a, struct point b)
{
    const struct space *first = level_space(level, a), *second = level_space(level, b);
    if (first->room != NO_ROOM && second->room != NO_ROOM)
        return first->room == second->room;
    if (first->terrain == TERRAIN_HALLWAY || second->terrain == TERRAIN_HALLWAY)
        return false;

    int rooms[MOST_ROOMS_AT_A_SPACE];
    for (int i = level_rooms_at(level, a, rooms) - 1; i >= 0; i--)
        if (rect_contains(level->rooms[rooms[i]].bounds, b) && level_is_inside(level, b, rooms[i]))
            return true;
    return false;
}
