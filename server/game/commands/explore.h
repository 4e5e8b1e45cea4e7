/* Exploring: fetching what has been seen, seeing the rest, and then searching for what is hidden. */
#pragma once

#include "game/model/state.h"

void explore_level(struct game *game, struct hero *hero);
