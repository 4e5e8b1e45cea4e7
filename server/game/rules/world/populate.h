/* Fills a newly built level with its traps, the heroes, gold, items and monsters.
 *
 * The dice come from the seed and the depth, so a dungeon is the same however it is played. A level that is visited
 * again has the same traps, new monsters, and no gold or items. */
#pragma once

#include "game/model/state.h"

void populate_level(struct game *game);

/* One that hunts the hero, from out of sight. */
void populate_wanderer(struct game *game, struct hero *hero);
