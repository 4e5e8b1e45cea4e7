/* Rooms that are drawn as text. */
#pragma once

#include "dungeon/building/site.h"
#include "dungeon/suites/shape.h"

enum { DRAWING_UPRIGHT_POSES = 4, DRAWING_POSES = 8 };

/* The terrain that a symbol stands for; TERRAIN_COUNT if it is not built in. Every wall is horizontal. */
enum terrain drawing_terrain(char symbol);
/* Whether it is floor of a sort that a walker can always cross. */
bool drawing_is_safe(const struct drawing *drawing, char symbol);

void drawing_copy(struct shape *shape, const struct drawing *drawing, int pose);
char drawing_symbol(const struct shape *shape, struct point at);
/* Of a straight piece of the outer wall. */
bool drawing_allows_door(const struct shape *shape, struct point at, enum direction facing);
/* Lays the terrain and marks the things of a room whose floor and walls have been built. */
void drawing_furnish(struct site *site, const struct shape *shape, struct point corner, int room);
