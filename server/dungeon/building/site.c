#include "dungeon/building/site.h"

#include <limits.h>

#include "common/memory.h"

enum { GLOOM_PER_DEPTH = 10 };

void site_init(struct site *site, int width, int height, int depth, struct rng rng)
{
    *site = (struct site){.level = level_new(width, height, depth), .rng = rng};
    flood_init(&site->flood, site->level);
}

void site_free(struct site *site)
{
    flood_free(&site->flood);
    level_free(site->level);
}

int site_gloom(const struct site *site)
{
    return int_clamp(GLOOM_PER_DEPTH * (level_difficulty(site->level) - 1), 0, 100);
}

bool site_roll_gloom(struct site *site, int divisor)
{
    return rng_below(&site->rng, 100 * divisor) < site_gloom(site);
}

void site_open_door(struct site *site, struct point at)
{
    struct space *space = level_space(site->level, at);
    space->disguise = space->terrain & 15U;
    space->terrain = TERRAIN_DOOR;
}

void site_hide(struct site *site, struct point at)
{
    level_space(site->level, at)->flags |= SPACE_HIDDEN;
}

static bool is_bare_floor_of(const struct site *site, struct point at, int room)
{
    const struct space *space = level_space(site->level, at);
    return space->room == room && space->terrain == TERRAIN_FLOOR && !flood_reached(&site->flood, at);
}

/* Counts a room's floor within an area, as far as the space numbered `wanted`, which it gives as `found`. */
static int count_floor(const struct site *site, int room, struct rect area, int wanted, struct point *found)
{
    int count = 0;
    area = rect_intersect(area, site->level->rooms[room].bounds);
    for (found->y = area.y; found->y < area.y + area.height; found->y++)
        for (found->x = area.x; found->x < area.x + area.width; found->x++)
            if (is_bare_floor_of(site, *found, room) && ++count == wanted)
                return count;
    return count;
}

bool site_place_stairs(struct site *site, int suite, struct rect region)
{
    struct level *level = site->level;
    /* The flood serves as the set of spaces that drawings have given to things. */
    flood_restart(&site->flood);
    for (int i = 0; i < level->mark_count; i++)
        flood_add_source(&site->flood, level->marks[i].at);

    int rooms[UINT8_MAX], room_count = 0;
    struct point at;
    for (int room = 1; room <= level->room_count; room++)
        if (level->rooms[room].suite == suite && count_floor(site, room, region, 1, &at) > 0)
            rooms[room_count++] = room;
    if (room_count == 0)
        return false;

    int room = rooms[rng_below(&site->rng, room_count)];
    int floor = count_floor(site, room, region, INT_MAX, &at);
    count_floor(site, room, region, rng_between(&site->rng, 1, floor), &level->stairs);
    site_set(site, level->stairs, TERRAIN_STAIRS);
    return true;
}

static bool is_hallway(const struct site *site, struct point from, enum direction way)
{
    return site_terrain(site, point_step(from, way)) == TERRAIN_HALLWAY;
}

bool site_would_widen_hallway(const struct site *site, struct point at)
{
    for (enum direction way = NORTHEAST; way < DIRECTION_COUNT; way += 2)
        if (is_hallway(site, at, way) && is_hallway(site, at, direction_turn(way, -1)) &&
            is_hallway(site, at, direction_turn(way, 1)))
            return true;
    return false;
}

int site_count_loose_corners(const struct site *site, struct point at, enum direction *corner)
{
    int count = 0;
    for (enum direction way = NORTHEAST; way < DIRECTION_COUNT; way += 2) {
        if (is_hallway(site, at, way) && !is_hallway(site, at, direction_turn(way, -1)) &&
            !is_hallway(site, at, direction_turn(way, 1))) {
            *corner = way;
            count++;
        }
    }
    return count;
}

/* Digs two spaces on from `at` into fresh rock, if there is any that near. */
static bool extend_maze(struct site *site, struct rect area, struct point *at)
{
    enum direction ways[4];
    int count = 0;
    for (enum direction way = NORTH; way < DIRECTION_COUNT; way += 2) {
        struct point next = point_step(point_step(*at, way), way);
        if (rect_contains(area, next) && site_terrain(site, next) == TERRAIN_ROCK)
            ways[count++] = way;
    }
    if (count == 0)
        return false;

    enum direction way = ways[rng_below(&site->rng, count)];
    for (int i = 0; i < 2; i++) {
        *at = point_step(*at, way);
        site_set(site, *at, TERRAIN_HALLWAY);
    }
    return true;
}

/* Wanders until it is boxed in, then backs up along its trail to where it can go on. */
void site_dig_maze(struct site *site, struct rect area)
{
    int columns = (area.width + 1) / 2, rows = (area.height + 1) / 2;
    struct point *trail = memory_alloc((size_t)columns * rows * sizeof *trail);
    trail[0].x = area.x + 2 * rng_below(&site->rng, columns);
    trail[0].y = area.y + 2 * rng_below(&site->rng, rows);
    site_set(site, trail[0], TERRAIN_HALLWAY);
    for (int length = 1; length > 0;) {
        struct point at = trail[length - 1];
        if (extend_maze(site, area, &at))
            trail[length++] = at;
        else
            length--;
    }
    free(trail);
}
