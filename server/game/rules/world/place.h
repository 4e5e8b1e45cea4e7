/* Finds an open space: room floor with no item, monster or hero on it. */
#pragma once

#include "dungeon/building/flood.h"
#include "game/model/state.h"

/* Where the space must be. Zeroed is anywhere on the level. */
struct place_filter {
    int room, suite;
    bool unplanned; /* In a suite that has no population of its own. */
    bool unseen;    /* Out of every hero's room and sight. */
    struct point centre;
    int radius;                    /* If not 0: no farther than this from `centre`. */
    bool hallway;                  /* Hallway will do as well as floor. */
    const struct point *joined_to; /* If not NULL: with no locked door between it and that. */
    const struct flood *reach;     /* For place_find's own use. */
};

/* Any such space, with equal chance. False only if there is none. */
bool place_find(const struct game *game, struct rng *rng, struct place_filter filter, struct point *out);
/* Whether the classic rules, and no plan, say what is in this room. */
bool place_is_unplanned(const struct level *level, int room);
