/* The items that lie on the level, one to a space. */
#pragma once

#include "game/model/state.h"

/* Whether it is floor or hallway with no item on it. */
bool floor_has_room_at(const struct game *game, struct point at);
/* The space has no item. */
void floor_put(struct game *game, struct item item, struct point at);
/* Puts it on that space or an open one within `radius`. If there is none it is lost, unless it is the Amulet. */
void floor_scatter(struct game *game, struct item item, struct point at, int radius);

/* The hero takes the item underfoot. Says why not, if that is refused, and returns false. */
bool floor_pick_up(struct game *game, struct hero *hero, struct item *item);
