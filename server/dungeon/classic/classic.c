#include "dungeon/classic/classic.h"

enum {
    REGION_WIDTH = CLASSIC_WIDTH / CLASSIC_REGIONS_ACROSS,
    REGION_HEIGHT = CLASSIC_HEIGHT / CLASSIC_REGIONS_ACROSS,
    ROOM_CHANCE = 85,
    FEWEST_ROOMS = 6,
    SMALLEST_ROOM_SIDE = 4,
    MAZE_TENTHS_OF_GLOOM = 3,
    HIDDEN_DOOR_DIVISOR = 5,
    HIDDEN_HALLWAY_DIVISOR = 40,
    ONLY_SUITE = 1,
};

/* A region keeps its first row and column free, so that a hallway can pass between any two rooms. */
static bool choose_regions(struct site *site, struct classic *classic)
{
    int rooms = 0;
    for (int i = 0; i < CLASSIC_REGION_COUNT; i++) {
        int x = i % CLASSIC_REGIONS_ACROSS * REGION_WIDTH, y = i / CLASSIC_REGIONS_ACROSS * REGION_HEIGHT;
        classic->regions[i].area = (struct rect){x + 1, y + 1, REGION_WIDTH - 1, REGION_HEIGHT - 1};
        classic->regions[i].has_room = rng_percent(&site->rng, ROOM_CHANCE);
        rooms += classic->regions[i].has_room;
    }
    level_add_suite(site->level, (struct suite){.flooring = terrain_glyph(TERRAIN_FLOOR)});
    return rooms >= FEWEST_ROOMS;
}

static enum terrain terrain_in_room(struct rect bounds, struct point at)
{
    bool west = at.x == bounds.x, east = at.x == bounds.x + bounds.width - 1;
    if (at.y == bounds.y)
        return west ? TERRAIN_WALL_NORTHWEST : east ? TERRAIN_WALL_NORTHEAST : TERRAIN_WALL_HORIZONTAL;
    if (at.y == bounds.y + bounds.height - 1)
        return west ? TERRAIN_WALL_SOUTHWEST : east ? TERRAIN_WALL_SOUTHEAST : TERRAIN_WALL_HORIZONTAL;
    return west || east ? TERRAIN_WALL_VERTICAL : TERRAIN_FLOOR;
}

static int dig_room(struct site *site, struct rect area)
{
    struct rect bounds;
    bounds.width = rng_between(&site->rng, SMALLEST_ROOM_SIDE, area.width);
    bounds.height = rng_between(&site->rng, SMALLEST_ROOM_SIDE, area.height);
    bounds.x = area.x + rng_between(&site->rng, 0, area.width - bounds.width);
    bounds.y = area.y + rng_between(&site->rng, 0, area.height - bounds.height);
    bool dark = site_roll_gloom(site, 1);
    int room = level_add_room(site->level, (struct room){bounds, dark, ONLY_SUITE});

    for (struct point at = {0, bounds.y}; at.y < bounds.y + bounds.height; at.y++) {
        for (at.x = bounds.x; at.x < bounds.x + bounds.width; at.x++) {
            struct space *space = level_space(site->level, at);
            space->terrain = (uint8_t)terrain_in_room(bounds, at);
            space->room = space->terrain == TERRAIN_FLOOR ? (uint8_t)room : NO_ROOM;
        }
    }
    return room;
}

static bool dig_rooms(struct site *site, struct classic *classic)
{
    for (int i = 0; i < CLASSIC_REGION_COUNT; i++)
        if (classic->regions[i].has_room)
            classic->regions[i].room = dig_room(site, classic->regions[i].area);
    return true;
}

static bool dig_mazes(struct site *site, struct classic *classic)
{
    int chance = site_gloom(site) * MAZE_TENTHS_OF_GLOOM / 10;
    for (int i = 0; i < CLASSIC_REGION_COUNT; i++)
        if (!classic->regions[i].has_room && rng_percent(&site->rng, chance))
            site_dig_maze(site, classic->regions[i].area);
    return true;
}

static bool is_junction(const struct level *level, struct point at)
{
    int ways = 0;
    for (enum direction way = NORTH; way < DIRECTION_COUNT; way += 2) {
        struct point next = point_step(at, way);
        ways += level_contains(level, next) && terrain_is_walkable(level_space(level, next)->terrain);
    }
    return ways > 2;
}

/* Hiding the mouth of a side branch would leave a plain hallway, with no dead end to say where to search. */
static bool would_leave_a_clue(const struct level *level, struct point at)
{
    for (enum direction way = NORTH; way < DIRECTION_COUNT; way += 2) {
        struct point next = point_step(at, way);
        if (level_contains(level, next) && level_space(level, next)->terrain == TERRAIN_HALLWAY &&
            is_junction(level, next))
            return false;
    }
    return true;
}

static bool hide_secrets(struct site *site, struct classic *classic)
{
    (void)classic;
    for (struct point at = {0, 0}; at.y < CLASSIC_HEIGHT; at.y++) {
        for (at.x = 0; at.x < CLASSIC_WIDTH; at.x++) {
            enum terrain terrain = level_space(site->level, at)->terrain;
            if ((terrain == TERRAIN_DOOR && site_roll_gloom(site, HIDDEN_DOOR_DIVISOR)) ||
                (terrain == TERRAIN_HALLWAY && site_roll_gloom(site, HIDDEN_HALLWAY_DIVISOR) &&
                 would_leave_a_clue(site->level, at)))
                site_hide(site, at);
        }
    }
    return true;
}

static bool place_stairs(struct site *site, struct classic *classic)
{
    (void)classic;
    return site_place_stairs(site, ONLY_SUITE, (struct rect){0, 0, CLASSIC_WIDTH, CLASSIC_HEIGHT});
}

const struct classic_step classic_steps[CLASSIC_STEP_COUNT] = {
    {"choose regions", choose_regions},
    {"dig rooms", dig_rooms},
    {"dig mazes", dig_mazes},
    {"open exits", classic_open_exits},
    {"grow hallways", classic_grow_hallways},
    {"link what is cut off", classic_link_parts},
    {"hide secrets", hide_secrets},
    {"place the stairway", place_stairs},
};
