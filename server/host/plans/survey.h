/* A level as its designer sees it: all of it at once, with its secrets and the current region marked. */
#pragma once

#include "common/screen/screen.h"
#include "dungeon/stepper.h"
#include "host/plans/legend.h"

/* The first seed from `seed` on, counting up or down `by` one, that gives the plan that depth, which it must serve. */
uint64_t survey_find_seed(const struct dungeon *dungeon, const struct plan *plan, int depth, uint64_t seed, int by);

/* Both maps are of the level's size. The first is plain, and the second has the marks. */
void survey_draw_level(struct display_map *map, const struct level *level, const struct legend *legend);
void survey_draw_map(struct display_map *map, const struct stepper *stepper, const struct legend *legend);
/* Adds a field that tells what is at a space, if anything is. */
void survey_describe(struct status *status, const struct stepper *stepper, struct point at);
