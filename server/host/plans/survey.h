/* A level as its designer sees it: all of it at once, with its secrets and the current region marked. */
#pragma once

#include "common/screen/screen.h"
#include "dungeon/stepper.h"

/* The map is of the level's size. */
void survey_draw_map(struct display_map *map, const struct stepper *stepper);
/* Adds a field that tells what is at a space, if anything is. */
void survey_describe(struct status *status, const struct stepper *stepper, struct point at);
