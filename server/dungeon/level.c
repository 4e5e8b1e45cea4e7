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
    free(level->marks);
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

void level_add_mark(struct level *level, struct mark mark)
{
    level->marks = memory_grow(level->marks, (size_t)level->mark_count, sizeof mark);
    level->marks[level->mark_count++] = mark;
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
    if (space->terrain != TERRAIN_DOOR && !terrain_is_wall(space->terrain) && !terrain_is_lock(space->terrain))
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

struct glyph level_glyph(const struct level *level, struct point at, enum terrain terrain)
{
    int room = terrain == TERRAIN_FLOOR ? level_space(level, at)->room : NO_ROOM;
    if (room != NO_ROOM && level->rooms[room].suite)
        return level->suites[level->rooms[room].suite].flooring;
    return terrain_glyph(terrain);
}

struct glyph level_joined_wall(const struct level *level, struct point at, enum terrain wall, unsigned needed_flags)
{
    enum { ALL = 1 << NORTH | 1 << EAST | 1 << SOUTH | 1 << WEST };
    unsigned arms = terrain_kinds[wall].arms;
    for (enum direction way = NORTH; way < DIRECTION_COUNT; way += 2) {
        struct point next = point_step(at, way);
        if (arms >> way & 1 || !level_contains(level, next) ||
            (level_space(level, next)->flags & needed_flags) != needed_flags)
            continue;
        enum terrain shown = space_shown_terrain(level_space(level, next));
        arms |= (terrain_kinds[shown].arms >> direction_turn(way, 4) & 1U) << way;
    }
    /* Four arms would look like a door. */
    switch (ALL - arms) {
    case 1 << NORTH: return glyph_make(GLYPH_WALL_T_SOUTH, terrain_kinds[wall].style);
    case 1 << EAST: return glyph_make(GLYPH_WALL_T_WEST, terrain_kinds[wall].style);
    case 1 << SOUTH: return glyph_make(GLYPH_WALL_T_NORTH, terrain_kinds[wall].style);
    case 1 << WEST: return glyph_make(GLYPH_WALL_T_EAST, terrain_kinds[wall].style);
    default: return terrain_glyph(wall);
    }
}
