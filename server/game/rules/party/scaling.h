/* What a level holds for each living hero after the first. docs/balance.md has the win rates that come of it. */
#pragma once

#include "game/model/party.h"

/* Adds to a level that has been filled as for one hero, so that a seed's dungeon is otherwise the same. */
void scaling_fill_level(struct game *game);
