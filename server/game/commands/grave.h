/* Reading the stone of the grave underfoot, and what may follow. */
#pragma once

#include "game/model/state.h"

void grave_answer(struct game *game, struct hero *hero, struct chord chord);
/* The game whose replay this key would ask the host for, or 0. */
int64_t grave_asks_for_replay(const struct game *game, const struct hero *hero, struct chord chord);
