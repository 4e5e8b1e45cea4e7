/* Traps, which fall alike on heroes and on monsters. */
#pragma once

#include "game/model/state.h"

/* Hides a trap on a floor space. */
void trap_add(struct game *game, struct point at);
/* Springs any trap under a character who has just stepped there. The hero may end up on another level. */
void trap_spring(struct game *game, struct character *victim);
