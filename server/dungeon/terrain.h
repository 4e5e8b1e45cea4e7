/* The kinds of terrain. A new one is a name here and a row in terrain.c; rules ask the row. */
#pragma once

#include <stddef.h>

#include "common/screen/glyph.h"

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
    TERRAIN_PILLAR,
    TERRAIN_WATER,
    TERRAIN_GRASS,
    TERRAIN_CHASM,
    TERRAIN_BRAZIER,
    TERRAIN_FIRE,
    TERRAIN_SIGN,
    TERRAIN_GRAVE, /* Placed by the game, too. */
    TERRAIN_IRON_LOCK,
    TERRAIN_BRASS_LOCK,
    TERRAIN_JADE_LOCK,
    TERRAIN_RUBY_LOCK,
    TERRAIN_COUNT
};

/* A lock's number is its terrain less the first, and is also its key's kind. */
enum { FIRST_LOCK = TERRAIN_IRON_LOCK, LOCK_COUNT = TERRAIN_RUBY_LOCK - FIRST_LOCK + 1 };

struct terrain_kind {
    const char *name; /* Saves hold it, and plans say it. */
    const char *noun;
    const char *about; /* For its card; NULL if there is nothing to say. */
    const char *key;   /* The item that opens it. */
    uint32_t code_point;
    int style;
    uint8_t arms; /* Of a wall: a bit for each direction in which it runs. */
    bool walkable, opaque, holds_items;
    bool slows, burns, scorches, drops;
    uint8_t glow;                                                 /* How far it lights. */
    enum { NOT_STREWN, STREWN_SINGLY, STREWN_IN_PATCHES } strewn; /* How a plan's `terrain` lays it. */
};
extern const struct terrain_kind terrain_kinds[TERRAIN_COUNT];

static inline bool terrain_is_wall(enum terrain terrain)
{
    return terrain >= TERRAIN_WALL_HORIZONTAL && terrain <= TERRAIN_WALL_SOUTHEAST;
}

static inline bool terrain_is_lock(enum terrain terrain)
{
    return terrain_kinds[terrain].key != NULL;
}

static inline bool terrain_is_walkable(enum terrain terrain)
{
    return terrain_kinds[terrain].walkable;
}

/* Walkable, and nothing befalls a walker there that can be told beforehand. */
static inline bool terrain_is_safe(enum terrain terrain)
{
    return terrain_kinds[terrain].walkable && !terrain_kinds[terrain].drops && !terrain_kinds[terrain].scorches;
}

/* How it looks where no suite has a say. */
static inline struct glyph terrain_glyph(enum terrain terrain)
{
    return glyph_make(terrain_kinds[terrain].code_point, terrain_kinds[terrain].style);
}
