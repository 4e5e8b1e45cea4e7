/* The status line. */
#pragma once

#include "game/model/state.h"

struct status_values status_read(const struct game *game, const struct hero *hero);
void status_show(const struct game *game, const struct hero *hero, struct status *status);
