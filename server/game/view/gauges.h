/* The status line. */
#pragma once

#include "game/state.h"

struct gauges gauges_read(const struct game *game);
/* Since the key began. */
bool gauges_changed(const struct game *game);
void gauges_show(const struct game *game, struct status *status);
