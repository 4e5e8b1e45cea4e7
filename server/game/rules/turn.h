/* Time. A turn is the hero's action, then each monster's, then the hero's timers, healing, hunger and rings, and the
 * wanderer clock. */
#pragma once

#include "game/model/state.h"

/* The hero has acted: runs the world until the hero can act again, or is dead. */
void turn_spend(struct game *game, struct hero *hero);
/* Whether a command that repeats itself may take another action in this key. */
bool turn_may_go_on(const struct hero *hero);
void turn_wind_wanderer_clock(struct game *game);
