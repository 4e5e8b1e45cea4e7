#include "game/model/map.h"

const char *const map_bearings[DIRECTION_COUNT] = {"north", "north-east", "east", "south-east",
                                                   "south", "south-west", "west", "north-west"};

enum direction ways_pick(struct rng *rng, ways set)
{
    int count = __builtin_popcount(set);
    for (int skipped = count > 1 ? rng_below(rng, count) : 0; skipped > 0; skipped--)
        set &= set - 1;
    return (enum direction)__builtin_ctz(set);
}

/* A space's neighbours. At the edge of the level they are a copy, with rock for those that are missing. */
struct surroundings {
    const struct space *middle;
    int row_length;
    unsigned needed_flags;
};

static inline enum terrain terrain_towards(struct surroundings around, enum direction direction)
{
    struct point step = point_step((struct point){0, 0}, direction);
    const struct space *space = &around.middle[step.y * around.row_length + step.x];
    return (space->flags & around.needed_flags) == around.needed_flags ? space_shown_terrain(space) : TERRAIN_ROCK;
}

static inline ways straight_way(struct surroundings around, enum direction direction)
{
    return (ways)terrain_is_walkable(terrain_towards(around, direction)) << direction;
}

static inline ways diagonal_way(struct surroundings around, enum direction direction)
{
    enum terrain terrain = terrain_towards(around, direction);
    return (ways)(terrain_is_walkable(terrain) & (terrain != TERRAIN_DOOR)) << direction;
}

/* Every flood asks this of every space, so each direction is spelt out, to become a fixed offset. */
static inline ways ways_among(struct surroundings around)
{
    ways straight = straight_way(around, NORTH) | straight_way(around, EAST) | straight_way(around, SOUTH) |
                    straight_way(around, WEST);
    ways between = straight << 1 & (straight >> 1 | straight << (DIRECTION_COUNT - 1));
    if (!between || space_shown_terrain(around.middle) == TERRAIN_DOOR)
        return straight;
    return straight | (between & (diagonal_way(around, NORTHEAST) | diagonal_way(around, SOUTHEAST) |
                                  diagonal_way(around, SOUTHWEST) | diagonal_way(around, NORTHWEST)));
}

static ways ways_at_edge(const struct level *level, struct point from, unsigned needed_flags)
{
    struct space copy[3 * 3] = {0};
    for (int i = 0; i < 3 * 3; i++) {
        struct point at = {from.x - 1 + i % 3, from.y - 1 + i / 3};
        if (level_contains(level, at))
            copy[i] = *level_space(level, at);
    }
    return ways_among((struct surroundings){&copy[4], 3, needed_flags});
}

ways map_ways(const struct level *level, struct point from, unsigned needed_flags)
{
    if (from.x == 0 || from.y == 0 || from.x == level->width - 1 || from.y == level->height - 1)
        return ways_at_edge(level, from, needed_flags);
    return ways_among((struct surroundings){level_space(level, from), level->width, needed_flags});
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

ways ways_onto(const struct level *level, struct point from, ways set, bool (*is_wanted)(enum terrain terrain))
{
    for (ways left = set; left; left &= left - 1)
        if (!is_wanted(map_terrain(level, point_step(from, (enum direction)__builtin_ctz(left)))))
            set &= ~(left & -left);
    return set;
}

/* The line between two centres passes through one space of each row or column on its way. Where it runs just between
 * two spaces, either may let it by. */
bool map_has_sightline(const struct level *level, struct point a, struct point b)
{
    int across = abs(b.x - a.x), down = abs(b.y - a.y);
    int east = b.x > a.x ? 1 : -1, south = b.y > a.y ? level->width : -level->width;
    int length = int_max(across, down), rise = int_min(across, down);
    int onward = across >= down ? east : south, aside = across >= down ? south : east;
    const struct space *space = level_space(level, a);
    for (int step = 1, drift = 0; step < length; step++) {
        space += onward;
        drift += 2 * rise;
        if (drift > length) {
            space += aside;
            drift -= 2 * length;
        }
        if (space_stops_sight(space) && (drift != length || space_stops_sight(space + aside)))
            return false;
    }
    return true;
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
