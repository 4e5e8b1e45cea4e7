#include "dungeon/level.h"

#include <assert.h>

#include "common/memory.h"

struct level *level_new(int width, int height, int depth)
{
    struct level *level = memory_alloc(sizeof *level);
    *level = (struct level){.width = width, .height = height, .depth = depth};
    level->spaces = memory_alloc((size_t)width * height * sizeof *level->spaces);
    level->rooms = memory_alloc(sizeof *level->rooms);
    level->suites = memory_alloc(sizeof *level->suites);
    return level;
}

void level_free(struct level *level)
{
    if (!level)
        return;
    free(level->spaces);
    free(level->rooms);
    free(level->suites);
    free(level);
}

int level_add_room(struct level *level, struct room room)
{
    assert(level->room_count < UINT8_MAX);
    level->rooms = memory_resize(level->rooms, (level->room_count + 2) * sizeof room);
    level->rooms[++level->room_count] = room;
    return level->room_count;
}

int level_add_suite(struct level *level, struct suite suite)
{
    assert(level->suite_count < UINT8_MAX);
    level->suites = memory_resize(level->suites, (level->suite_count + 2) * sizeof suite);
    level->suites[++level->suite_count] = suite;
    return level->suite_count;
}

static bool is_listed(const int *rooms, int count, int room)
{
    for (int i = 0; i < count; i++)
        if (rooms[i] == room)
            return true;
    return false;
}

int level_rooms_at(const struct level *level, struct point at, int rooms[MOST_ROOMS_AT_A_SPACE])
{
    const struct space *space = level_space(level, at);
    if (space->room != NO_ROOM) {
        rooms[0] = space->room;
        return 1;
    }
    if (space->terrain != TERRAIN_DOOR && !terrain_is_wall(space->terrain))
        return 0;

    int count = 0;
    for (enum direction way = NORTH; way < DIRECTION_COUNT && count < MOST_ROOMS_AT_A_SPACE; way++) {
        struct point next = point_step(at, way);
        int room = level_contains(level, next) ? level_space(level, next)->room : NO_ROOM;
        if (room != NO_ROOM && !is_listed(rooms, count, room))
            rooms[count++] = room;
    }
    return count;
}

bool level_is_inside(const struct level *level, struct point at, int room)
{
    int rooms[MOST_ROOMS_AT_A_SPACE];
    int count = level_rooms_at(level, at, rooms);
    return is_listed(rooms, count, room);
}

static const struct {
    uint32_t code_point;
    int style;
} looks[TERRAIN_COUNT] = {
    [TERRAIN_ROCK] = {' ', 0},
    [TERRAIN_FLOOR] = {GLYPH_FLOOR, COLOUR_GREY},
    [TERRAIN_HALLWAY] = {GLYPH_HALLWAY, COLOUR_WHITE},
    [TERRAIN_DOOR] = {GLYPH_DOOR, COLOUR_BROWN},
    [TERRAIN_STAIRS] = {GLYPH_STAIRS, COLOUR_BLACK + STYLE_ON(COLOUR_GREEN)},
    [TERRAIN_TRAP] = {GLYPH_TRAP, COLOUR_BROWN},
    [TERRAIN_WALL_HORIZONTAL] = {GLYPH_WALL_HORIZONTAL, COLOUR_BROWN},
    [TERRAIN_WALL_VERTICAL] = {GLYPH_WALL_VERTICAL, COLOUR_BROWN},
    [TERRAIN_WALL_NORTHWEST] = {GLYPH_WALL_NORTHWEST, COLOUR_BROWN},
    [TERRAIN_WALL_NORTHEAST] = {GLYPH_WALL_NORTHEAST, COLOUR_BROWN},
    [TERRAIN_WALL_SOUTHWEST] = {GLYPH_WALL_SOUTHWEST, COLOUR_BROWN},
    [TERRAIN_WALL_SOUTHEAST] = {GLYPH_WALL_SOUTHEAST, COLOUR_BROWN},
};

struct glyph terrain_glyph(enum terrain terrain)
{
    return glyph_make(looks[terrain].code_point, looks[terrain].style);
}

struct glyph level_glyph(const struct level *level, struct point at, enum terrain terrain)
{
    int room = terrain == TERRAIN_FLOOR ? level_space(level, at)->room : NO_ROOM;
    if (room != NO_ROOM && level->rooms[room].suite)
        return level->suites[level->rooms[room].suite].flooring;
    return terrain_glyph(terrain);
}
