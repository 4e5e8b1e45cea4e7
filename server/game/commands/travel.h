/* Exploring, travelling, closing in and the stairs. These only take the steps that a route has chosen. */
#pragma once

#include "game/model/state.h"

void travel_explore(struct game *game, struct hero *hero);
void travel_to_spot(struct game *game, struct hero *hero);
void travel_descend(struct game *game, struct hero *hero);
void travel_ascend(struct game *game, struct hero *hero);
void travel_engage(struct game *game, struct hero *hero);
