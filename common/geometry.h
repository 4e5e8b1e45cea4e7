/* Places on a grid. x grows to the east and y to the south. */
#pragma once

#include <stdbool.h>
#include <stdlib.h>

struct point {
    int x, y;
};

struct rect {
    int x, y, width, height;
};

static inline int int_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int int_max(int a, int b)
{
    return a > b ? a : b;
}

static inline int int_clamp(int value, int low, int high)
{
    return int_max(low, int_min(value, high));
}

static inline struct point point_add(struct point a, struct point b)
{
    return (struct point){a.x + b.x, a.y + b.y};
}

static inline bool point_equal(struct point a, struct point b)
{
    return a.x == b.x && a.y == b.y;
}

/* King's moves from one to the other, were there no walls. */
static inline int point_range(struct point a, struct point b)
{
    return int_max(abs(a.x - b.x), abs(a.y - b.y));
}

static inline bool rect_contains(struct rect rect, struct point at)
{
    return at.x >= rect.x && at.x < rect.x + rect.width && at.y >= rect.y && at.y < rect.y + rect.height;
}

/* A negative margin shrinks it. */
static inline struct rect rect_grow(struct rect rect, int margin)
{
    return (struct rect){rect.x - margin, rect.y - margin, rect.width + 2 * margin, rect.height + 2 * margin};
}

/* Has no width or no height if they share no space. */
static inline struct rect rect_intersect(struct rect a, struct rect b)
{
    int x = int_max(a.x, b.x), y = int_max(a.y, b.y);
    return (struct rect){x, y, int_max(0, int_min(a.x + a.width, b.x + b.width) - x),
                         int_max(0, int_min(a.y + a.height, b.y + b.height) - y)};
}

/* Clockwise, so that the odd ones are the diagonals. */
enum direction { NORTH, NORTHEAST, EAST, SOUTHEAST, SOUTH, SOUTHWEST, WEST, NORTHWEST, DIRECTION_COUNT };

static inline struct point point_step(struct point from, enum direction direction)
{
    static const struct point steps[] = {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}};
    return point_add(from, steps[direction]);
}

/* By eighths of a circle, clockwise; negative for the other way. */
static inline enum direction direction_turn(enum direction direction, int eighths)
{
    return (enum direction)(((int)direction + eighths) & 7);
}

static inline bool direction_is_diagonal(enum direction direction)
{
    return direction & 1;
}
