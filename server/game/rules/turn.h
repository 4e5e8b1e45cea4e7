/* Time. A turn is the hero's action, then each monster's, then the hero's timers, healing, hunger and rings, and the
 * wanderer clock. */
#pragma once

#include "game/model/state.h"

/* The hero has acted: runs the world until the hero can act again, is dead, or must wait for a friend. */
void turn_spend(struct game *game, struct hero *hero);
/* Whether a command that repeats itself may take another action in this key. */
bool turn_may_go_on(const struct hero *hero);
/* Ends a key in a party: works out who waits for whom, and plays the turns that need no key. `were_on_map` is as the
 * key began. */
void turn_settle_party(struct game *game, seat_set were_on_map);

void turn_wind_wanderer_clock(struct game *game);
