/* The hero's figures: as numbers, and as the status line. */
#pragma once

#include "game/model/state.h"

void status_read(const struct game *game, const struct hero *hero, struct vitals *out);
void status_show(const struct game *game, const struct hero *hero, const struct vitals *vitals, struct status *status);
