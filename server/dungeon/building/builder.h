/* Runs a plan's steps. What a step does depends only on the level so far and on the dice that it starts with. */
#pragma once

#include "dungeon/building/luck.h"
#include "dungeon/classic/classic.h"
#include "dungeon/suites/suites.h"

struct builder {
    const struct plan *plan;
    struct luck luck;
    struct site site;
    struct classic classic;
    struct suites suites;
};

void builder_init(struct builder *builder, const struct plan *plan, int depth, struct rng dice, struct luck luck);
void builder_free(struct builder *builder);
/* False if the step finds no way to do its work. */
bool builder_run_step(struct builder *builder, const struct step *step);

/* How a level was built, with the failed tries left out: where the dice stood before each step. */
struct recipe {
    struct rng dice;
    struct luck luck;
    uint64_t counters[PLAN_MAX_STEPS];
    const struct step *stuck_at; /* If it was not built, the furthest step that failed. */
    long effort;                 /* Of all the tries. */
};

enum { MOST_EFFORT = 2000000 /* For one level. */ };

/* Runs all the steps, trying a suite or the whole level again a bounded number of times. NULL if that is not enough. */
struct level *builder_try(const struct plan *plan, int depth, struct rng dice, struct luck luck, struct recipe *recipe);

/* Verification proves that a plan can be built with these, so that there are always dice to fall back on. */
enum { RESERVE_DICE_COUNT = 8 };
struct rng builder_reserve_dice(int index);

/* builder_try with the seed's own dice, and then with the reserve. */
struct level *builder_build(const struct plan *plan, uint64_t seed, int depth, int variant, struct recipe *recipe);
