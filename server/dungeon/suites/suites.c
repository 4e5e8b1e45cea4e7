/* What the steps keep between them, and how a shape becomes part of the level. */
#include "dungeon/suites/suites.h"

#include <string.h>

#include "common/memory.h"
#include "dungeon/suites/drawing.h"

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
    suites->saved.mark_count = level->mark_count;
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
    level->mark_count = suites->saved.mark_count;
}

void suites_mark_near(const struct site *site, struct suites *suites, struct point at, unsigned near)
{
    const int width = site->level->width, height = site->level->height;
    const int west = int_max(at.x - 1, 0), east = int_min(at.x + 1, width - 1);
    const int north = int_max(at.y - 1, 0), south = int_min(at.y + 1, height - 1);
    uint8_t *row = suites_near(site, suites, (struct point){0, north});
    for (int y = north; y <= south; y++, row += width)
        for (int x = west; x <= east; x++)
            if (row[x] == 0 || near & NEAR_HALLWAY)
                row[x] |= (uint8_t)near;
}

/* A wall runs on to the wall beside it only if there is floor along the two, so that walls back to back stay apart.
 * Where three meet, the straight line wins: there are no glyphs for junctions. */
static enum terrain wall_for(const struct level *level, struct point at)
{
    const struct rect whole = {0, 0, level->width, level->height};
    const struct space *spaces = level->spaces;
    unsigned floors = 0, walls = 0;
    for (enum direction way = NORTH; way < DIRECTION_COUNT; way++) {
        struct point next = point_step(at, way);
        enum terrain terrain =
            rect_contains(whole, next) ? spaces[next.y * whole.width + next.x].terrain : TERRAIN_ROCK;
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

static struct part *add_part(struct suites *suites, const struct step *step, int room)
{
    struct part *part = &suites->parts[suites->part_count];
    *part = (struct part){step->suite, room, .batch = step->batch, .group = suites->part_count++,
                          .first_port = suites->port_count};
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

/* Which way each wall runs is settled afterwards, when its neighbours are there. */
static void dig_room(struct site *site, struct suites *suites, struct rect bounds, int room, int inner_room)
{
    const uint8_t *cells = suites->shape.cells;
    for (struct point west = {bounds.x, bounds.y}; west.y < bounds.y + bounds.height; west.y++, cells += bounds.width) {
        struct space *spaces = level_space(site->level, west);
        uint8_t *near = suites_near(site, suites, west);
        for (int x = 0; x < bounds.width; x++) {
            if (cells[x] == CELL_WALL) {
                spaces[x].terrain = TERRAIN_WALL_HORIZONTAL;
            } else if (cells[x] != CELL_OUTSIDE) {
                spaces[x] =
                    (struct space){TERRAIN_FLOOR, .room = (uint8_t)(cells[x] == CELL_FLOOR ? room : inner_room)};
                near[x] = NEAR_SUITE_MASK;
            }
        }
    }
}

static void dig_maze(struct site *site, struct suites *suites, struct rect bounds)
{
    site_dig_maze(site, rect_grow(bounds, -1));
    for (int y = bounds.y; y < bounds.y + bounds.height; y++)
        memset(suites_near(site, suites, (struct point){bounds.x, y}), NEAR_HALLWAY | NEAR_SUITE_MASK, bounds.width);
}

static void build_outline(struct site *site, struct suites *suites, struct part *part, struct point corner)
{
    const struct shape *shape = &suites->shape;
    const uint8_t *cells = shape->cells;
    for (int i = 0, area = shape->width * shape->height; i < area; i++) {
        if (cells[i] != CELL_WALL)
            continue;
        struct point in = {i % shape->width, i / shape->width}, at = point_add(corner, in);
        suites_mark_near(site, suites, at,
                         part->room == NO_ROOM || shape->drawing ? NEAR_SUITE_MASK : (unsigned)part->suite);
        if (part->room != NO_ROOM)
            site_set(site, at, wall_for(site->level, at));
        enum direction facing;
        if (shape_is_door_site(shape, in, &facing) && (!shape->drawing || drawing_allows_door(shape, in, facing)))
            add_port(suites, part, at, facing);
    }
}

void suites_build_shape(struct site *site, struct suites *suites, const struct step *step, struct point corner)
{
    const struct shape *shape = &suites->shape;
    struct rect bounds = {corner.x, corner.y, shape->width, shape->height};
    int room = NO_ROOM, inner_room = NO_ROOM;
    if (shape->kind == SHAPE_DIAMOND_IN_ROUND) {
        inner_room = add_room(site, step, bounds);
        add_part(suites, step, inner_room);
    }
    if (shape->kind == SHAPE_MAZE) {
        dig_maze(site, suites, bounds);
    } else {
        room = add_room(site, step, bounds);
        dig_room(site, suites, bounds, room, inner_room);
    }
    build_outline(site, suites, add_part(suites, step, room), corner);
    if (shape->drawing)
        drawing_furnish(site, shape, corner, room);
}
