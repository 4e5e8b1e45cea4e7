/* The graves of other games' heroes. A game is given its own when it is made, at most one to a depth. */
#pragma once

#include "common/remains.h"
#include "game/model/character.h"

struct grave {
    int depth;
    struct inscription inscription; /* Nothing that happens depends on it. */
    struct prowess prowess;
    struct item_list goods; /* Only their kinds: they become things when the grave is opened. */
    struct point at;        /* Once it is placed. */
    bool is_placed, is_visited, is_open;
};

/* The one that is on this level, or NULL. */
struct grave *grave_here(const struct game *game);
struct grave *grave_at(const struct game *game, struct point at);

/* "Ada", or for want of a name "a stranger". */
const char *grave_owner(const struct grave *grave);
/* As it would rise from a grave of this level, with an empty pack. */
struct character grave_ghost(const struct game *game, const struct grave *grave);
