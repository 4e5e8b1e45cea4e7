/* What a hero leaves at death, and how another comes upon it.
 *
 * A grave has dice of its own, so the rest of a level is as it would be without it. It does nothing until it is dug. */
#pragma once

#include "game/model/state.h"

/* False if the hero has not died, or died too near the top to be buried. */
bool graves_take_remains(const struct game *game, const struct hero *hero, struct remains *out);

/* For a new game. */
void graves_add(struct game *game, const struct remains *remains);
/* For a level that has been populated. */
void graves_place(struct game *game);
/* With an empty name, the stone is worn blank. */
void graves_rename(struct game *game, struct grave *grave, const char *name);

/* Raises the ghost, which has the goods. Says why not, if it cannot be done, and returns false. */
bool graves_dig(struct game *game, struct hero *hero, struct grave *grave);
