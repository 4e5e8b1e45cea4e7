#include "tests/dungeon/inspection.h"

#include "common/memory.h"

const char *level_picture(const struct level *level)
{
    struct buffer text = {0};
    for (struct point at = {0, 0}; at.y < level->height; at.y++) {
        for (at.x = 0; at.x < level->width; at.x++)
            buffer_printf(&text, "%c", glyph_ascii(glyph_code_point(terrain_glyph(terrain_at(level, at)))));
        buffer_printf(&text, "\n");
    }
    char *picture = buffer_take_text(&text);
    test_defer(free, picture);
    return picture;
}

bool levels_equal(const struct level *a, const struct level *b)
{
    bool equal = a->width == b->width && a->height == b->height && a->room_count == b->room_count &&
                 a->suite_count == b->suite_count && a->start_suite == b->start_suite &&
                 point_equal(a->stairs, b->stairs) &&
                 memcmp(a->spaces, b->spaces, (size_t)a->width * a->height * sizeof *a->spaces) == 0;
    equal = equal && a->mark_count == b->mark_count;
    for (int i = 0; equal && i < a->mark_count; i++)
        equal = point_equal(a->marks[i].at, b->marks[i].at) && a->marks[i].group->type == b->marks[i].group->type;
    for (int i = 1; equal && i <= a->room_count; i++)
        equal = memcmp(&a->rooms[i].bounds, &b->rooms[i].bounds, sizeof(struct rect)) == 0 &&
                a->rooms[i].dark == b->rooms[i].dark && a->rooms[i].suite == b->rooms[i].suite;
    for (int i = 1; equal && i <= a->suite_count; i++)
        equal = glyph_equal(a->suites[i].flooring, b->suites[i].flooring) &&
                a->suites[i].population == b->suites[i].population;
    return equal;
}

/* Rubs out all that can be walked to from `at`, a row's stretch at a time. A diagonal step may not cut a corner, so
 * it reaches nothing that straight ones do not. */
static void rub_out(bool *at, int row_length)
{
    bool *west = at, *east = at;
    while (west[-1])
        west--;
    while (east[1])
        east++;
    memset(west, false, east - west + 1);
    for (at = west; at <= east; at++) {
        if (at[-row_length])
            rub_out(at - row_length, row_length);
        if (at[row_length])
            rub_out(at + row_length, row_length);
    }
}

void inspect_reach(const struct level *level)
{
    const int width = level->width, row_length = width + 2, area = row_length * (level->height + 2);
    bool *walkable = memory_alloc(area);
    int stairways = 0;
    for (int y = 0; y < level->height; y++) {
        const struct space *spaces = level_space(level, (struct point){0, y});
        bool *row = walkable + (y + 1) * row_length + 1;
        for (int x = 0; x < width; x++) {
            enum terrain terrain = spaces[x].terrain;
            if (terrain_is_walkable(terrain)) {
                row[x] = true;
                stairways += terrain == TERRAIN_STAIRS;
            }
        }
    }
    rub_out(walkable + (level->stairs.y + 1) * row_length + level->stairs.x + 1, row_length);
    bool all_reached = !memchr(walkable, true, area);
    free(walkable);
    CHECK(level, all_reached);
    CHECK(level, stairways == 1 && terrain_at(level, level->stairs) == TERRAIN_STAIRS);
    CHECK(level, level_space(level, level->stairs)->room != NO_ROOM);
}

static bool is_wall_or_door(enum terrain terrain)
{
    return terrain_is_wall(terrain) || terrain == TERRAIN_DOOR;
}

static void inspect_wall(const struct level *level, struct point at, enum terrain wall)
{
    static const enum direction arms[TERRAIN_COUNT][2] = {
        [TERRAIN_WALL_HORIZONTAL] = {WEST, EAST}, [TERRAIN_WALL_VERTICAL] = {NORTH, SOUTH},
        [TERRAIN_WALL_NORTHWEST] = {SOUTH, EAST}, [TERRAIN_WALL_NORTHEAST] = {SOUTH, WEST},
        [TERRAIN_WALL_SOUTHWEST] = {NORTH, EAST}, [TERRAIN_WALL_SOUTHEAST] = {NORTH, WEST},
    };
    int rooms[MOST_ROOMS_AT_A_SPACE], others[MOST_ROOMS_AT_A_SPACE];
    int room_count = level_rooms_at(level, at, rooms);
    CHECK(level, room_count > 0 && rect_contains(level->rooms[rooms[0]].bounds, at));
    for (int i = 0; i < 2; i++) {
        struct point next = point_step(at, arms[wall][i]);
        const struct space *space = level_space(level, next);
        CHECK(level, is_wall_or_door(terrain_at(level, next)));
        /* Only where rooms meet may a wall end against the side of another. */
        const enum direction *back = arms[space->terrain == TERRAIN_DOOR ? space->disguise : space->terrain];
        enum direction towards_us = direction_turn(arms[wall][i], 4);
        CHECK(level, back[0] == towards_us || back[1] == towards_us || level_rooms_at(level, next, others) > 1);
    }
}

static void inspect_door(const struct level *level, struct point at)
{
    enum terrain wall = level_space(level, at)->disguise;
    CHECK(level, wall == TERRAIN_WALL_HORIZONTAL || wall == TERRAIN_WALL_VERTICAL);
    enum direction through = wall == TERRAIN_WALL_HORIZONTAL ? NORTH : EAST;
    for (int turn = 0; turn < DIRECTION_COUNT; turn += 4) {
        CHECK(level, terrain_is_walkable(terrain_at(level, point_step(at, direction_turn(through, turn)))));
        CHECK(level, terrain_is_wall(terrain_at(level, point_step(at, direction_turn(through, turn + 2)))));
    }
    inspect_wall(level, at, wall);
}

static void inspect_floor(const struct level *level, struct point at)
{
    int room = level_space(level, at)->room;
    CHECK(level, room != NO_ROOM && rect_contains(rect_grow(level->rooms[room].bounds, -1), at));
    for (enum direction way = NORTH; way < DIRECTION_COUNT; way++) {
        const struct space *next = level_space(level, point_step(at, way));
        CHECK(level, next->room == room || is_wall_or_door(next->terrain));
    }
}

void inspect_walls(const struct level *level)
{
    for (struct point at = {0, 0}; at.y < level->height; at.y++) {
        for (at.x = 0; at.x < level->width; at.x++) {
            enum terrain terrain = level_space(level, at)->terrain;
            if (terrain == TERRAIN_FLOOR || terrain == TERRAIN_STAIRS) {
                inspect_floor(level, at);
                continue;
            }
            CHECK(level, level_space(level, at)->room == NO_ROOM);
            if (terrain == TERRAIN_DOOR)
                inspect_door(level, at);
            else if (terrain_is_wall(terrain))
                inspect_wall(level, at, terrain);
        }
    }
}

static void release_dungeon(void *dungeon)
{
    dungeon_free(dungeon);
}

static void release_level(void *level)
{
    level_free(level);
}

const struct dungeon *builtin_dungeon(const char *name)
{
    struct dungeon *dungeon = dungeon_builtin(name);
    REQUIRE(dungeon);
    test_defer(release_dungeon, dungeon);
    return dungeon;
}

const struct dungeon *dungeon_of(const char *plan_text)
{
    struct problem problem;
    struct dungeon *dungeon = dungeon_parse("test", "test.plan", bytes_of(plan_text), NULL, &problem);
    test_defer(release_dungeon, dungeon);
    if (!dungeon || !dungeon_verify(dungeon, &problem))
        FAIL("%s", problem.text);
    return dungeon;
}

struct level *level_of(const char *plan_text, uint64_t seed, int depth)
{
    struct level *level = dungeon_build(dungeon_of(plan_text), seed, depth, 0);
    test_defer(release_level, level);
    return level;
}
