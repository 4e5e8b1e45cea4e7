/* Reasons for a command that acts for the player to hold back. Each says so, names the key that helps, and returns
 * true. */
#pragma once

#include "game/model/state.h"

/* Once: until the hero has acted, the same warning gets false. */
bool guard_warns(struct game *game, struct hero *hero, enum warning warning, const char *text);

bool guard_threat(struct game *game, struct hero *hero);
bool guard_confusion(struct game *game, struct hero *hero);
/* For a hero who would otherwise starve with food in the pack. */
bool guard_hunger(struct game *game, struct hero *hero);
/* Before a step onto that space. It warns once. */
bool guard_hazard(struct game *game, struct hero *hero, struct point at);

/* Before a long wait. It warns once. */
bool guard_drop(struct game *game, struct hero *hero);

/* For a confused hero beside a chasm. It warns once. */
bool guard_brink(struct game *game, struct hero *hero);
