/* The stone of the grave underfoot, with what there is to gain and to fear by opening it. */
#pragma once

#include "game/model/state.h"

/* Neither is a direction, so a walker's key that comes too late does no harm. */
enum { GRAVE_KEY_OPEN = 'o', GRAVE_KEY_WATCH = 'w' };

struct panel *grave_panel(const struct game *game, const struct hero *hero);
