/* Commands that choose whom to fight, and how to get at them. */
#pragma once

#include "game/model/state.h"

/* A blow at the most pressing monster, or a step towards it. */
void engage_nearest(struct game *game, struct hero *hero);
/* The best missile at the most pressing monster that is in line. */
void engage_fire(struct game *game, struct hero *hero);
/* Whatever suits the order's spot: a blow, a journey, or what can be done underfoot. */
void engage_point(struct game *game, struct hero *hero);
