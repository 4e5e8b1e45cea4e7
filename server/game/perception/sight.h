/* What a hero can see, and knows to be on the map. */
#pragma once

#include "game/model/state.h"

/* Whether what is on a space shows: it is next to the hero, or lighted and in the hero's room or in remote sight. */
bool sight_covers(const struct game *game, const struct hero *hero, struct point at);
/* Whether its terrain shows. */
bool sight_shows_terrain(const struct game *game, const struct hero *hero, struct point at);
/* Whether it is on the hero's map, by eye or by magic, as itself or as the item that it poses as. */
bool sight_shows_monster(const struct game *game, const struct hero *hero, const struct character *monster);
/* The monster that the hero knows to be on that space, or NULL. */
const struct character *sight_monster_at(const struct game *game, const struct hero *hero, struct point at);
/* Whether the hero would say that an item is on that space, in sight or remembered. */
bool sight_knows_item_at(const struct game *game, struct point at);
bool sight_knows_stairs(const struct game *game);
/* A monster that the hero can see coming, or NULL. */
const struct character *sight_threat(const struct game *game, const struct hero *hero);
