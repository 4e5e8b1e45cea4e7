/* The items that lie on the level, one to a space. */
#pragma once

#include "game/model/state.h"

/* The space has no item. */
void floor_put(struct game *game, struct item item, struct point at);
/* The same, before the heroes have their places on a level. */
void floor_put_unseen(struct game *game, struct item item, struct point at);
/* Puts it on that space, or the nearest that has room. Returns where it lies, or NULL if it is lost. */
struct item *floor_scatter(struct game *game, struct item item, struct point at);

/* The hero takes the item underfoot. Says why not, if that is refused, and returns false. */
bool floor_pick_up(struct game *game, struct hero *hero, struct item *item);
