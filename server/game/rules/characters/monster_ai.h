/* How monsters decide what to do. */
#pragma once

#include "game/model/state.h"

/* Gives each monster its turn, oldest first, against the hero who has just acted. Any may add or remove monsters,
 * itself among them; a new one has its first turn the next time. In a party only those act whose time it is, and
 * `hero` is NULL when one has left the map. */
void monster_ai_take_turns(struct game *game, struct hero *hero);
