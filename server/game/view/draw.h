/* Draws a game on a Screen as one hero sees it. */
#pragma once

#include "game/model/state.h"

/* Resets the Screen and draws all of it. */
void draw_all(const struct game *game, const struct hero *hero, struct screen *screen);
/* Draws just what the last key can have changed. */
void draw_changes(const struct game *game, const struct hero *hero, struct screen *screen);
