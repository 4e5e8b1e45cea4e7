/* One level's grid: the truth about each space, and the rooms and suites that the spaces make up. */
#pragma once

#include "common/geometry.h"
#include "common/screen/glyph.h"

enum { LEVEL_MAX_WIDTH = 200, LEVEL_MAX_HEIGHT = 100, DUNGEON_DEPTH = 26 };

enum terrain {
    TERRAIN_ROCK,
    TERRAIN_FLOOR,
    TERRAIN_HALLWAY,
    TERRAIN_DOOR,
    TERRAIN_STAIRS,
    TERRAIN_TRAP, /* Placed by the game, with the monsters and items. */
    TERRAIN_WALL_HORIZONTAL,
    TERRAIN_WALL_VERTICAL,
    TERRAIN_WALL_NORTHWEST,
    TERRAIN_WALL_NORTHEAST,
    TERRAIN_WALL_SOUTHWEST,
    TERRAIN_WALL_SOUTHEAST,
    TERRAIN_COUNT
};

enum space_flag {
    SPACE_HIDDEN = 1,       /* Shows its disguise until a search finds it. */
    SPACE_DISCOVERED = 2,   /* The hero has seen it. */
    SPACE_LIGHTED = 4,      /* Stays drawn after the hero leaves. */
    SPACE_REMOTE_SIGHT = 8, /* What is on it shows from anywhere. */
    /* The higher bits are the game's own, and a new level has them clear. */
};

/* Rooms and suites are numbered from 1, so that a zeroed space is plain rock. */
enum { NO_ROOM = 0, MOST_ROOMS_AT_A_SPACE = 4 };

struct space {
    uint8_t terrain;
    uint8_t disguise : 4; /* The terrain that it shows while hidden: rock, floor or a wall. */
    uint8_t searches : 4; /* How often a hero has searched it. */
    uint8_t flags;
    uint8_t room; /* Set on a room's floor, stairway and traps. Walls and doors, which rooms share, have NO_ROOM. */
};

/* Of any shape. A maze is hallway, and no room. */
struct room {
    struct rect bounds; /* Holds its floor and its walls, and maybe parts of other rooms. */
    bool dark;
    uint8_t suite;
};

enum { POPULATION_MAX_KINDS = 8, POPULATION_MAX_GROUPS = 8, POPULATION_NAME_SIZE = 32 };
enum { POPULATION_MAX_MONSTERS = 1000 }; /* On a whole level. */
enum population_type { POPULATION_MONSTERS, POPULATION_ITEMS, POPULATION_GOLD, POPULATION_TRAPS };

/* So many things of one type. Each is of a kind drawn from those named or, with none named, as usual at that depth. */
struct population_group {
    enum population_type type;
    int least, most;
    int kind_count;
    char kinds[POPULATION_MAX_KINDS][POPULATION_NAME_SIZE];
};

struct population {
    int group_count;
    struct population_group groups[POPULATION_MAX_GROUPS];
};

struct suite {
    struct glyph flooring;
    /* Borrowed from the dungeon. NULL leaves the suite's rooms to the classic rules. */
    const struct population *population;
};

struct level {
    int width, height, depth;
    struct space *spaces;
    struct room *rooms; /* rooms[1] to rooms[room_count]. */
    int room_count;
    struct suite *suites; /* suites[1] to suites[suite_count]; there is at least one. */
    int suite_count;
    struct point stairs;
    int start_suite; /* Where the hero arrives; 0 for any room. */
};

/* The least that holds both. */
static inline struct rect rect_around(struct rect a, struct rect b)
{
    int x = int_min(a.x, b.x), y = int_min(a.y, b.y);
    return (struct rect){x, y, int_max(a.x + a.width, b.x + b.width) - x, int_max(a.y + a.height, b.y + b.height) - y};
}

/* All rock, with no rooms or suites. */
struct level *level_new(int width, int height, int depth);
void level_free(struct level *level);
/* Each returns the new one's number. */
int level_add_room(struct level *level, struct room room);
int level_add_suite(struct level *level, struct suite suite);

static inline bool level_contains(const struct level *level, struct point at)
{
    return (unsigned)at.x < (unsigned)level->width && (unsigned)at.y < (unsigned)level->height;
}

/* `at` is inside the level. */
static inline struct space *level_space(const struct level *level, struct point at)
{
    return &level->spaces[at.y * level->width + at.x];
}

static inline enum terrain space_shown_terrain(const struct space *space)
{
    return space->flags & SPACE_HIDDEN ? space->disguise : space->terrain;
}

static inline bool terrain_is_wall(enum terrain terrain)
{
    return terrain >= TERRAIN_WALL_HORIZONTAL;
}

static inline bool terrain_is_walkable(enum terrain terrain)
{
    return terrain != TERRAIN_ROCK && !terrain_is_wall(terrain);
}

/* The rooms that a space is inside: a floor's own, or those whose floor a wall or door touches. Returns how many. */
int level_rooms_at(const struct level *level, struct point at, int rooms[MOST_ROOMS_AT_A_SPACE]);
bool level_is_inside(const struct level *level, struct point at, int room);

/* How `terrain` looks at that space; floor has its suite's flooring. */
struct glyph level_glyph(const struct level *level, struct point at, enum terrain terrain);
/* How it looks where no suite has a say. */
struct glyph terrain_glyph(enum terrain terrain);
