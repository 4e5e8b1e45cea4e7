/* One level's grid: the truth about each space, and the rooms and suites that the spaces make up. */
#pragma once

#include "dungeon/population.h"

enum { LEVEL_MAX_WIDTH = 200, LEVEL_MAX_HEIGHT = 100, DUNGEON_DEPTH = 26 /* At the most. */ };

enum space_flag {
    SPACE_HIDDEN = 1,       /* Shows its disguise until a search finds it, or if it has burnt, until it is seen. */
    SPACE_DISCOVERED = 2,   /* The hero has seen it. */
    SPACE_LIGHTED = 4,      /* Stays drawn after the hero leaves. */
    SPACE_REMOTE_SIGHT = 8, /* What is on it shows from anywhere. */
    /* The higher bits are the game's own, and a new level has them clear. */
};

/* Rooms and suites are numbered from 1, so that a zeroed space is plain rock. */
enum { NO_ROOM = 0, MOST_ROOMS_AT_A_SPACE = 4 };

struct space {
    uint8_t terrain;
    uint8_t disguise : 4; /* The terrain that it shows while hidden: rock, floor, a wall or grass. */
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

struct suite {
    struct glyph flooring;
    /* Borrowed from the dungeon. NULL leaves the suite's rooms to the classic rules. */
    const struct population *population;
};

struct level {
    int width, height, depth;
    int difficulty;      /* The classic depth that it plays like, or 0 for its own. */
    int plan_number;     /* In its dungeon, from 1; 0 for none. */
    bool has_sightlines; /* Sight is by unbroken lines, and not by rooms alone. */
    struct space *spaces;
    struct room *rooms; /* rooms[1] to rooms[room_count]. */
    int room_count;
    struct suite *suites; /* suites[1] to suites[suite_count]; there is at least one. */
    int suite_count;
    struct point stairs;
    int start_suite; /* Where the hero arrives; 0 for any room. */
    struct mark *marks;
    int mark_count;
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
void level_add_mark(struct level *level, struct mark mark);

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

static inline bool space_has_burnt_unseen(const struct space *space)
{
    return space->flags & SPACE_HIDDEN && terrain_kinds[space->disguise].burns;
}

static inline bool space_stops_sight(const struct space *space)
{
    return terrain_kinds[space_shown_terrain(space)].opaque && !space_has_burnt_unseen(space);
}

static inline int level_difficulty(const struct level *level)
{
    return level->difficulty ? level->difficulty : level->depth;
}

/* The rooms that a space is inside: a floor's own, or those whose floor a wall or door touches. Returns how many. */
int level_rooms_at(const struct level *level, struct point at, int rooms[MOST_ROOMS_AT_A_SPACE]);
bool level_is_inside(const struct level *level, struct point at, int room);

/* How `terrain` looks at that space; floor has its suite's flooring. */
struct glyph level_glyph(const struct level *level, struct point at, enum terrain terrain);
/* A wall as it looks joined to those walls that meet it and have all of `needed_flags`. */
struct glyph level_joined_wall(const struct level *level, struct point at, enum terrain wall, unsigned needed_flags);
