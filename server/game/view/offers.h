/* The keys that mean something now, for a Screen's `choices`. */
#pragma once

#include "game/model/state.h"

/* After the Screen's panel has been drawn, since its lines are choices too. */
void offers_draw(const struct game *game, const struct hero *hero, struct screen *screen);
