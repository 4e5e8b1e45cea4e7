/* Makes the things that a plan names. */
#pragma once

#include "game/model/state.h"

/* For a kit, a reward or a boss's loot: identified, and good unless the plan says otherwise. */
struct item marks_make_gift(struct game *game, struct rng *rng, const struct thing *thing);
/* On a free space. `thing` may be NULL, for one that is usual here. NULL if the level has too many. */
struct character *marks_make_monster(struct game *game, struct rng *rng, const struct thing *thing, struct point at);
/* All that the builder has given a place on a new level, but the heroes and the Amulet. */
void marks_fill(struct game *game, struct rng *rng);
/* False if the level has no mark of that type. */
bool marks_find(const struct level *level, enum population_type type, struct point *at);
