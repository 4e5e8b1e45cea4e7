#include "dungeon/suites/shape.h"

#include <string.h>

enum {
    DIAMOND_TIP = 3,
    CAVE_FLOOR_PERCENT = 55,
    CAVE_BRUSH_WIDTH = 3,
    CAVE_BRUSH_HEIGHT = 2,
    /* From the round room's floor to the diamond's. A space is about twice as high as it is wide. */
    RING_WIDTH = 5,
    RING_HEIGHT = 2,
};

static uint8_t *cell_at(const struct shape *shape, int x, int y)
{
    return &shape->cells[y * shape->width + x];
}

static struct rect interior(const struct shape *shape)
{
    return (struct rect){1, 1, shape->width - 2, shape->height - 2};
}

/* How many rows there are from the middle of an area to its top. */
static int rows_to_tip(int height)
{
    return (height - 1) / 2;
}

/* The widest, up to `width`, at which every row of a diamond's floor steps in by as much as the one before. */
static int even_diamond_width(int width, int height)
{
    int rows = rows_to_tip(height), slope = (width - 1) / 2 / rows;
    return slope == 0 ? width : int_min(width, 2 * slope * rows + DIAMOND_TIP);
}

static struct size neaten_diamond(struct size size, struct size least)
{
    size.height = int_max(least.height, (size.height - 1) | 1);
    int width = even_diamond_width(size.width - 2, size.height - 2) + 2;
    return (struct size){width >= least.width ? width : size.width, size.height};
}

/* How far one row of an outline steps in from each side. Distances from the middle are doubled, so that they are whole
 * numbers. */
typedef int indenter(struct rect area, int doubled_row);

static int diamond_indent(struct rect area, int doubled_row)
{
    int row = doubled_row / 2, rows = rows_to_tip(area.height), at_tip = (area.width - 1) / 2;
    if (even_diamond_width(area.width, area.height) == area.width && at_tip >= rows)
        return at_tip / rows * row;
    return (2 * at_tip * row + rows) / (2 * rows);
}

static int round_indent(struct rect area, int doubled_row)
{
    int64_t down = (int64_t)doubled_row * area.width, whole = (int64_t)area.width * area.height;
    int indent = 0;
    for (; doubled_row > 1 && area.width - 2 * indent > 2; indent++) {
        int64_t across = (int64_t)(area.width - 1 - 2 * indent) * area.height;
        if (across * across + down * down <= whole * whole)
            break;
    }
    return indent;
}

/* With no indenter, it fills all of the area. */
static void fill(struct shape *shape, indenter *indent_of, struct rect area, enum shape_cell cell)
{
    for (int y = 0; y < area.height; y++) {
        int indent = indent_of ? indent_of(area, abs(2 * y - area.height + 1)) : 0;
        memset(cell_at(shape, area.x + indent, area.y + y), (int)cell, area.width - 2 * indent);
    }
}

static void wall_row(uint8_t *cells, int count, enum shape_cell floor)
{
    for (int i = 0; i < count; i++)
        if (cells[i] != floor)
            cells[i] = CELL_WALL;
}

/* Takes each row's floor a stretch at a time, and walls whatever touches it. */
static void surround(struct shape *shape, enum shape_cell floor)
{
    for (int y = 1; y < shape->height - 1; y++) {
        uint8_t *next = cell_at(shape, 0, y), *end = next + shape->width;
        for (uint8_t *first; (first = memchr(next, (int)floor, end - next));) {
            for (next = first; *next == floor;)
                next++;
            first[-1] = *next = CELL_WALL;
            wall_row(first - 1 - shape->width, (int)(next - first) + 2, floor);
            wall_row(first - 1 + shape->width, (int)(next - first) + 2, floor);
        }
    }
}

/* Returns how much floor is new. */
static int brush(struct shape *shape, struct point corner)
{
    int added = 0;
    for (int y = 0; y < CAVE_BRUSH_HEIGHT; y++) {
        for (int x = 0; x < CAVE_BRUSH_WIDTH; x++) {
            uint8_t *cell = cell_at(shape, corner.x + x, corner.y + y);
            added += *cell != CELL_FLOOR;
            *cell = CELL_FLOOR;
        }
    }
    return added;
}

/* Miners set out from the middle, each for a place of its own, and stop once they have dug a little. */
static void grow_cave(struct shape *shape, struct rng *rng)
{
    struct rect area = interior(shape);
    struct rect corners = {1, 1, area.width - CAVE_BRUSH_WIDTH + 1, area.height - CAVE_BRUSH_HEIGHT + 1};
    const struct point middle = {1 + corners.width / 2, 1 + corners.height / 2};
    int wanted = area.width * area.height * CAVE_FLOOR_PERCENT / 100, share = int_max(6, wanted / 8);
    int floor = brush(shape, middle);
    enum { MOST_MINERS = 40 };
    for (int miner = 0; miner < MOST_MINERS && floor < wanted; miner++) {
        struct point at = middle, goal;
        goal.x = rng_between(rng, 1, corners.width);
        goal.y = rng_between(rng, 1, corners.height);
        for (int enough = floor + share; floor < enough && !point_equal(at, goal);) {
            int across = abs(goal.x - at.x), down = abs(goal.y - at.y);
            if (rng_below(rng, across + 2 * down) < across)
                at.x += int_clamp(goal.x - at.x, -2, 2);
            else
                at.y += int_clamp(goal.y - at.y, -1, 1);
            floor += brush(shape, at);
        }
    }
}

/* Rock with floor on two sides is too thin for a wall on each. */
static bool is_thin_rock(const struct shape *shape, int x, int y)
{
    const uint8_t *cell = cell_at(shape, x, y);
    const int row = shape->width, around[] = {-row, 1 - row, 1, 1 + row, row, row - 1, -1, -1 - row};
    unsigned floors = 0;
    for (enum direction way = NORTH; way < DIRECTION_COUNT; way++)
        floors |= (unsigned)(cell[around[way]] == CELL_FLOOR) << way;
    unsigned stretch_starts = floors & ~(floors << 1 | floors >> 7);
    unsigned opposite_sides = floors & floors >> 4 & (1U << NORTH | 1U << EAST);
    return opposite_sides || (stretch_starts & (stretch_starts - 1));
}

/* Each pass that changes anything adds floor, and looks again only from the row above the change. */
static void wear_away_thin_rock(struct shape *shape)
{
    for (int y = 1; y < shape->height - 1;) {
        bool worn = false;
        for (int x = 1; x < shape->width - 1; x++) {
            if (*cell_at(shape, x, y) != CELL_FLOOR && is_thin_rock(shape, x, y)) {
                *cell_at(shape, x, y) = CELL_FLOOR;
                worn = true;
            }
        }
        y = worn ? int_max(1, y - 1) : y + 1;
    }
}

static void draw_rectangle(struct shape *shape, struct rng *rng)
{
    (void)rng;
    fill(shape, NULL, interior(shape), CELL_FLOOR);
}

static void draw_diamond(struct shape *shape, struct rng *rng)
{
    (void)rng;
    fill(shape, diamond_indent, interior(shape), CELL_FLOOR);
}

static void draw_round(struct shape *shape, struct rng *rng)
{
    (void)rng;
    fill(shape, round_indent, interior(shape), CELL_FLOOR);
}

static void draw_cave(struct shape *shape, struct rng *rng)
{
    grow_cave(shape, rng);
    wear_away_thin_rock(shape);
}

static void draw_diamond_in_round(struct shape *shape, struct rng *rng)
{
    draw_round(shape, rng);
    struct rect area = interior(shape);
    int x = int_max(RING_WIDTH, area.width / 5), y = int_max(RING_HEIGHT, area.height / 5);
    x = (area.width - even_diamond_width(area.width - 2 * x, area.height - 2 * y) + 1) / 2;
    fill(shape, diamond_indent, (struct rect){1 + x, 1 + y, area.width - 2 * x, area.height - 2 * y}, CELL_INNER_FLOOR);
    surround(shape, CELL_INNER_FLOOR);
}

static void draw_maze(struct shape *shape, struct rng *rng)
{
    shape->width = (shape->width - 1) | 1;
    shape->height = (shape->height - 1) | 1;
    draw_rectangle(shape, rng);
}

/* clang-format off */
const struct shape_design shape_designs[SHAPE_COUNT] = {
    [SHAPE_RECTANGLE] = {
        .words = {"rectangle", "rectangles", "rectangular"}, .noun = "rectangle", .least = {4, 4},
        .draw = draw_rectangle,
    },
    [SHAPE_DIAMOND] = {
        .words = {"diamond", "diamonds"}, .noun = "diamond room", .least = {7, 5},
        .draw = draw_diamond, .neaten = neaten_diamond,
    },
    [SHAPE_ROUND] = {
        .words = {"round"}, .noun = "round room", .least = {7, 5}, .draw = draw_round,
    },
    [SHAPE_CAVE] = {
        .words = {"cave", "caves"}, .noun = "cave", .least = {9, 6}, .draw = draw_cave,
    },
    [SHAPE_DIAMOND_IN_ROUND] = {
        .words = {"diamond-in-round"}, .noun = "diamond-in-round room", .least = {19, 9},
        .draw = draw_diamond_in_round,
    },
    [SHAPE_MAZE] = {
        .words = {"maze", "mazes"}, .noun = "maze", .least = {7, 7}, .draw = draw_maze,
    },
};
/* clang-format on */

void shape_draw(struct shape *shape, enum shape_kind kind, struct size size, struct rng *rng)
{
    *shape = (struct shape){kind, size.width, size.height, shape->cells};
    memset(shape->cells, CELL_OUTSIDE, (size_t)size.width * size.height);
    shape_designs[kind].draw(shape, rng);
    surround(shape, CELL_FLOOR);
}

bool shape_is_door_site(const struct shape *shape, struct point at, enum direction *facing)
{
    const int row = shape->width;
    const uint8_t *cell = cell_at(shape, at.x, at.y);
    /* Only every other space along a maze's side is sure to be hallway. */
    if (*cell != CELL_WALL || (shape->kind == SHAPE_MAZE && (at.x + at.y) % 2 == 0))
        return false;

    int north = at.y > 0 ? cell[-row] : CELL_OUTSIDE, south = at.y < shape->height - 1 ? cell[row] : CELL_OUTSIDE;
    int west = at.x > 0 ? cell[-1] : CELL_OUTSIDE, east = at.x < row - 1 ? cell[1] : CELL_OUTSIDE;
    if (north == CELL_FLOOR || south == CELL_FLOOR) {
        *facing = north == CELL_FLOOR ? SOUTH : NORTH;
        return north == CELL_OUTSIDE || south == CELL_OUTSIDE;
    }
    *facing = west == CELL_FLOOR ? EAST : WEST;
    return (west == CELL_FLOOR && east == CELL_OUTSIDE) || (east == CELL_FLOOR && west == CELL_OUTSIDE);
}
