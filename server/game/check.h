/* What is true of every game between two keys. Tests check it as they play, and a loader before it trusts a game: the
 * checks assume only that each list and string is as long as it claims. */
#pragma once

#include "game/game.h"
#include "game/model/state.h"

bool game_check(const struct game *game, struct problem *problem);
/* All of that but the grid itself, which costs as much as the level is large. */
bool game_check_contents(const struct game *game, struct problem *problem);
