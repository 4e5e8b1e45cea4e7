/* Reads the monsters that are near: their letters from the map, and their moods from the look cursor. */
#pragma once

#include "tests/bot/player/handbook.h"
#include "tests/bot/player/reading/known_map.h"

struct foe {
    const struct species *species;
    struct point at;
    int distance; /* In steps, of which the first is: */
    enum direction way;
    bool in_line; /* Something thrown along `aim` would reach it. */
    enum direction aim;

    bool studied;
    bool hostile;
    bool hampered; /* Confused, blind or slowed. */
    bool helpless;
    int health_percent;
};

enum { MOST_FOES = 6, FOE_RANGE = 10 };

struct foes {
    struct foe list[MOST_FOES]; /* Nearest first. */
    int count;
    bool being_studied;
};

void foes_spot(struct foes *foes, struct known_map *map, const struct screen *screen);
/* Reads what the cursor says of any foe under it. Returns one that is yet to be studied, or NULL. */
const struct foe *foes_study(struct foes *foes, const struct screen *screen);
