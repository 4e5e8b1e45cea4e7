#include "dungeon/stepper.h"

#include <assert.h>

#include "common/memory.h"
#include "dungeon/building/builder.h"

struct stepper {
    struct recipe recipe;
    struct level *whole_level;
    struct builder builder;
    int steps_done;
};

/* It builds the level once to learn which dice work, so that nobody watches a try that comes to nothing. */
struct stepper *stepper_new(const struct dungeon *dungeon, uint64_t seed, int depth, int variant)
{
    const struct plan *plan = dungeon_plan(dungeon, seed, depth, variant);
    struct stepper *stepper = memory_alloc(sizeof *stepper);
    struct level *level = builder_build(plan, seed, depth, variant % VARIANT_CLIMBING, &stepper->recipe);
    if (!level) {
        free(stepper);
        return NULL;
    }
    stepper->whole_level = level;
    builder_init(&stepper->builder, plan, depth, stepper->recipe.dice, stepper->recipe.luck);
    return stepper;
}

void stepper_free(struct stepper *stepper)
{
    if (!stepper)
        return;
    level_free(stepper->whole_level);
    builder_free(&stepper->builder);
    free(stepper);
}

const struct step *stepper_advance(struct stepper *stepper)
{
    const struct plan *plan = stepper->builder.plan;
    if (stepper->steps_done == plan->step_count)
        return NULL;
    const struct step *step = &plan->steps[stepper->steps_done];
    stepper->builder.site.rng.counter = stepper->recipe.counters[stepper->steps_done++];
    bool worked = builder_run_step(&stepper->builder, step);
    assert(worked);
    (void)worked;
    return step;
}

void stepper_seek(struct stepper *stepper, int steps_done)
{
    const struct plan *plan = stepper->builder.plan;
    steps_done = int_clamp(steps_done, 0, plan->step_count);
    if (steps_done < stepper->steps_done) {
        int depth = stepper_level(stepper)->depth;
        builder_free(&stepper->builder);
        builder_init(&stepper->builder, plan, depth, stepper->recipe.dice, stepper->recipe.luck);
        stepper->steps_done = 0;
    }
    while (stepper->steps_done < steps_done)
        stepper_advance(stepper);
}

bool stepper_passed_over(const struct stepper *stepper)
{
    const struct plan *plan = stepper->builder.plan;
    return stepper->steps_done > 0 &&
           luck_passes_over(&stepper->recipe.luck, plan, &plan->steps[stepper->steps_done - 1]);
}

int stepper_steps_done(const struct stepper *stepper)
{
    return stepper->steps_done;
}

const struct plan *stepper_plan(const struct stepper *stepper)
{
    return stepper->builder.plan;
}

const struct level *stepper_level(const struct stepper *stepper)
{
    return stepper->builder.site.level;
}

const struct level *stepper_whole_level(const struct stepper *stepper)
{
    return stepper->whole_level;
}
