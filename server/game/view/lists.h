/* The lists among a Screen's facts. */
#pragma once

#include "game/model/state.h"

void lists_draw_monsters(const struct game *game, const struct hero *hero, struct screen *screen);
void lists_draw_places(const struct game *game, const struct hero *hero, struct screen *screen);
void lists_draw_pack(const struct game *game, const struct hero *hero, struct screen *screen);

/* The place that has this index in sight_places. */
void lists_describe_place(const struct game *game, const struct hero *hero, int index, struct point at,
                          struct place_fact *out);
