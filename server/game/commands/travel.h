/* Going where the hero knows the way: exploring, travelling and the stairs. None of it uses what the hero has not seen.
 */
#pragma once

#include "game/state.h"

void travel_explore(struct game *game, const struct order *order);
void travel_to_spot(struct game *game, const struct order *order);
void travel_descend(struct game *game, const struct order *order);
void travel_ascend(struct game *game, const struct order *order);
void travel_engage(struct game *game, const struct order *order);

bool travel_knows_stairs(const struct game *game);
