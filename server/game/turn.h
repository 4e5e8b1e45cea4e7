/* Time. A turn is the hero's action, then each monster's, then the hero's upkeep and the wanderer clock. */
#pragma once

#include "game/state.h"

/* The hero has acted: runs the world until the hero can act again, or is dead. */
void turn_spend(struct game *game);
/* Whether a command that repeats itself may take another action in this key. */
bool turn_may_go_on(const struct game *game);
void turn_wind_wanderer_clock(struct game *game);
