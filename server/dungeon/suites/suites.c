/* What the steps keep between them, and how a shape becomes part of the level. */
#include "dungeon/suites/suites.h"

#include <string.h>

#include "common/memory.h"

_Static_assert((int)PLAN_MAX_SUITES < (int)NEAR_SUITE_MASK, "a suite's number has to fit");

/* Copying costs about this many times less than looking at each space. */
enum { COPY_DISCOUNT = 16 };

void suites_init(struct suites *suites, struct size size)
{
    size_t area = (size_t)size.width * size.height;
    *suites = (struct suites){.near = memory_alloc(area)};
    suites->shape.cells = memory_resize(NULL, area);
    suites->saved.near = memory_resize(NULL, area);
    suites->saved.spaces = memory_resize(NULL, area * sizeof(struct space));
}

void suites_free(struct suites *suites)
{
    free(suites->near);
    free(suites->shape.cells);
    free(suites->ports);
    free(suites->saved.near);
    free(suites->saved.spaces);
}

void suites_begin(struct site *site, struct suites *suites)
{
    struct level *level = site->level;
    size_t area = (size_t)level->width * level->height;
    level_add_suite(level, (struct suite){.flooring = terrain_glyph(TERRAIN_FLOOR)});
    memcpy(suites->saved.spaces, level->spaces, area * sizeof *level->spaces);
    memcpy(suites->saved.near, suites->near, area);
    suites->saved.room_count = level->room_count;
    suites->saved.part_count = suites->part_count;
    suites->saved.port_count = suites->port_count;
    site->effort += (long)area / COPY_DISCOUNT;
}

void suites_undo(struct site *site, struct suites *suites)
{
    struct level *level = site->level;
    size_t area = (size_t)level->width * level->height;
    level->suite_count--;
    memcpy(level->spaces, suites->saved.spaces, area * sizeof *level->spaces);
    memcpy(suites->near, suites->saved.near, area);
    level->room_count = suites->saved.room_count;
    suites->part_count = suites->saved.part_count;
    suites->port_count = suites->saved.port_count;
}

void suites_mark_near(const struct site *site, struct suites *suites, struct point at, unsigned near)
{
    const struct level *level = site->level;
    int west = int_max(at.x - 1, 0), east = int_min(at.x + 1, level->width - 1);
    for (int y = int_max(at.y - 1, 0); y <= int_min(at.y + 1, level->height - 1); y++) {
        uint8_t *row = suites_near(site, suites, (struct point){0, y});
        for (int x = west; x <= east; x++)
            if (row[x] == 0 || near & NEAR_HALLWAY)
                row[x] |= (uint8_t)near;
    }
}

/* A wall runs on to the wall beside it only if there is floor along the two, so that walls back to back stay apart.
 * Where three meet, the straight line wins: there are no glyphs for junctions. */
static enum terrain wall_for(const struct site *site, struct point at)
{
    unsigned floors = 0, walls = 0;
    for (enum direction way = NORTH; way < DIRECTION_COUNT; way++) {
        enum terrain terrain = site_terrain(site, point_step(at, way));
        floors |= (unsigned)terrain_is_walkable(terrain) << way;
        walls |= (unsigned)terrain_is_wall(terrain) << way;
    }
    floors |= floors << DIRECTION_COUNT;
    unsigned runs = walls & (floors >> 1 | floors >> 2 | floors >> 6 | floors >> 7);
    bool north = runs >> NORTH & 1, east = runs >> EAST & 1, south = runs >> SOUTH & 1, west = runs >> WEST & 1;
    if (east && west)
        return TERRAIN_WALL_HORIZONTAL;
    if (north && south)
        return TERRAIN_WALL_VERTICAL;
    if (south)
        return east ? TERRAIN_WALL_NORTHWEST : TERRAIN_WALL_NORTHEAST;
    return east ? TERRAIN_WALL_SOUTHWEST : TERRAIN_WALL_SOUTHEAST;
}

static struct part *add_part(struct suites *suites, int suite, int room)
{
    struct part *part = &suites->parts[suites->part_count];
    *part = (struct part){suite, room, .group = suites->part_count++, .first_port = suites->port_count};
    return part;
}

static void add_port(struct suites *suites, struct part *part, struct point at, enum direction facing)
{
    if (suites->port_count == suites->port_capacity) {
        enum { FIRST_CAPACITY = 512 };
        suites->port_capacity = int_max(FIRST_CAPACITY, 2 * suites->port_capacity);
        suites->ports = memory_resize(suites->ports, suites->port_capacity * sizeof *suites->ports);
    }
    suites->ports[suites->port_count++] = (struct port){at, facing, (int)(part - suites->parts)};
    part->port_count++;
}

/* The dice are rolled whatever the depth, so that a plan that can be built at one depth can be built at all. */
static int add_room(struct site *site, const struct step *step, struct rect bounds)
{
    bool gloomy = site_roll_gloom(site, 1);
    bool dark = step->room.lighting == LIGHTING_BY_DEPTH ? gloomy : step->room.lighting == LIGHTING_DARK;
    return level_add_room(site->level, (struct room){bounds, dark, (uint8_t)step->suite});
}

static void dig_floor_and_walls(struct site *site, const struct shape *shape, struct point corner, int room, int inner)
{
    for (struct point in = {0, 0}; in.y < shape->height; in.y++) {
        for (in.x = 0; in.x < shape->width; in.x++) {
            enum shape_cell cell = shape_cell(shape, in);
            struct space *space = level_space(site->level, point_add(corner, in));
            if (cell == CELL_WALL)
                space->terrain = TERRAIN_WALL_HORIZONTAL;
            else if (cell != CELL_OUTSIDE)
                *space = (struct space){.terrain = TERRAIN_FLOOR, .room = (uint8_t)(cell == CELL_FLOOR ? room : inner)};
        }
    }
}

static void dig_maze(struct site *site, struct suites *suites, struct rect bounds)
{
    site_dig_maze(site, rect_grow(bounds, -1));
    for (int y = bounds.y; y < bounds.y + bounds.height; y++)
        memset(suites_near(site, suites, (struct point){bounds.x, y}), NEAR_HALLWAY | NEAR_SUITE_MASK, bounds.width);
}

void suites_build_shape(struct site *site, struct suites *suites, const struct step *step, struct point corner)
{
    const struct shape *shape = &suites->shape;
    struct rect bounds = {corner.x, corner.y, shape->width, shape->height};
    bool is_maze = shape->kind == SHAPE_MAZE;
    int room = is_maze ? NO_ROOM : add_room(site, step, bounds), inner = NO_ROOM;
    if (shape->kind == SHAPE_DIAMOND_IN_ROUND) {
        inner = add_room(site, step, bounds);
        add_part(suites, step->suite, inner);
    }
    if (is_maze)
        dig_maze(site, suites, bounds);
    else
        dig_floor_and_walls(site, shape, corner, room, inner);

    struct part *part = add_part(suites, step->suite, room);
    for (struct point in = {0, 0}; in.y < shape->height; in.y++) {
        for (in.x = 0; in.x < shape->width; in.x++) {
            struct point at = point_add(corner, in);
            if (shape_cell(shape, in) == CELL_OUTSIDE)
                continue;
            if (shape_cell(shape, in) != CELL_WALL) {
                *suites_near(site, suites, at) |= NEAR_SUITE_MASK;
                continue;
            }
            suites_mark_near(site, suites, at, is_maze ? NEAR_SUITE_MASK : (unsigned)step->suite);
            if (!is_maze)
                site_set(site, at, wall_for(site, at));
            enum direction facing;
            if (shape_is_door_site(shape, in, &facing))
                add_port(suites, part, at, facing);
        }
    }
}
