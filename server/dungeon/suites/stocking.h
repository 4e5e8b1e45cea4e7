/* Places terrain and things, once all rooms and doors are built. Nothing that it lays cuts a room in two. */
#pragma once

#include "dungeon/suites/suites.h"

/* False if the step's group does not fit. */
bool stocking_place(struct site *site, const struct suites *suites, const struct step *step, bool takes_the_most);
/* One of a group. Those of it from `first_mark` on make one pack, or one choice of rewards. */
void stocking_put(struct site *site, const struct population_group *group, struct point at, int first_mark);
