/* How monsters decide what to do. */
#pragma once

#include "game/state.h"

/* Gives each monster its turn, oldest first. */
void mind_move_monsters(struct game *game);
