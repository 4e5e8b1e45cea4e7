/* Coming to a level. Only the heroes come: the level that is left is forgotten, with all on it. */
#pragma once

#include "game/model/state.h"

void arrival_at_depth(struct game *game, int depth);
/* Frees the level and all that is on it. */
void arrival_clear_level(struct game *game);
