/* Travelling and the stairs. These only take the steps that a route has chosen. */
#pragma once

#include "game/perception/route.h"

/* Once a key's searches for a way have covered this many spaces, it starts no other. */
enum { MOST_SPACES_SURVEYED = DISTANCE_MOST_SPACES };

/* One careful step. Returns whether the journey can go on. */
bool travel_step(struct game *game, struct hero *hero, enum direction direction);
/* Takes the steps of a route that has been planned, while its goal lasts. Returns likewise. */
bool travel_along(struct game *game, struct hero *hero, const struct route *route);

void travel_to_spot(struct game *game, struct hero *hero);
/* To the known place that has this letter in their list, the friend who has this number, or the mark. */
void travel_to_place(struct game *game, struct hero *hero, struct chord chord);
void travel_descend(struct game *game, struct hero *hero);
void travel_ascend(struct game *game, struct hero *hero);
