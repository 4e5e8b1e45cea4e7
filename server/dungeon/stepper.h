/* Builds a level one step at a time, for viewing. After the last step it is the level that dungeon_build gives. */
#pragma once

#include "dungeon/dungeon.h"
#include "dungeon/plan.h"

struct stepper;

/* Starts before the first step. NULL only if the dungeon, which must outlive it, is unverified. */
struct stepper *stepper_new(const struct dungeon *dungeon, uint64_t seed, int depth, int variant);
void stepper_free(struct stepper *stepper);

/* Runs the next step and returns it; NULL when all are done. */
const struct step *stepper_advance(struct stepper *stepper);
/* Goes forward or back to where that many are done, or as near as there is. */
void stepper_seek(struct stepper *stepper, int steps_done);

/* Whether the last step done was one that the dice have left out. */
bool stepper_passed_over(const struct stepper *stepper);
int stepper_steps_done(const struct stepper *stepper);
const struct plan *stepper_plan(const struct stepper *stepper);
/* The level so far, until the stepper next moves. */
const struct level *stepper_level(const struct stepper *stepper);
/* What running all the steps at once gave. */
const struct level *stepper_whole_level(const struct stepper *stepper);
