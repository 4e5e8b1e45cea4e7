#include "dungeon/building/builder.h"
#include "dungeon/suites/stocking.h"

enum {
    SUITE_TRIES = 12,
    LEVEL_TRIES = 64,
};

static int difficulty_at(const struct plan *plan, int depth)
{
    int steps = int_max(plan->length - 1, 1);
    return plan->top_difficulty + ((plan->bottom_difficulty - plan->top_difficulty) * (depth - 1) + steps / 2) / steps;
}

void builder_init(struct builder *builder, const struct plan *plan, int depth, struct rng dice, struct luck luck)
{
    *builder = (struct builder){.plan = plan, .luck = luck};
    site_init(&builder->site, plan->size.width, plan->size.height, depth, dice);
    struct level *level = builder->site.level;
    level->difficulty = difficulty_at(plan, depth);
    level->plan_number = plan->number;
    level->has_sightlines = plan->is_exact || plan->rules.light > 1;
    if (plan->suite_count > 0)
        suites_init(&builder->suites, plan->size);
}

void builder_free(struct builder *builder)
{
    suites_free(&builder->suites);
    site_free(&builder->site);
}

bool builder_run_step(struct builder *builder, const struct step *step)
{
    struct site *site = &builder->site;
    static const struct population all_marked;
    struct level *level = site->level;
    if (luck_passes_over(&builder->luck, builder->plan, step))
        return true;
    switch (step->kind) {
    case STEP_CLASSIC: return classic_steps[step->classic_step].run(site, &builder->classic);
    case STEP_ROOM: return suites_add_room(site, &builder->suites, step);
    case STEP_FINISH: return suites_finish(site, &builder->suites, step);
    case STEP_LINK: return suites_link(site, &builder->suites, step);
    case STEP_STAIRS: return site_place_stairs(site, step->suite, step->region);
    case STEP_STOCK: return stocking_place(site, &builder->suites, step, builder->luck.has_most_things);
    case STEP_SUITE:
        suites_begin(site, &builder->suites);
        if (builder->plan->is_exact && builder->plan->suites[step->suite - 1].is_stocked)
            level->suites[step->suite].population = &all_marked;
        break;
    case STEP_FLOORING: level->suites[step->suite].flooring = step->flooring; break;
    case STEP_POPULATION:
        level->suites[step->suite].population = &builder->plan->suites[step->suite - 1].population;
        break;
    case STEP_START: level->start_suite = step->suite; break;
    case STEP_REGION: break; /* Each later step carries the region that confines it. */
    }
    return true;
}

/* A step that fails sends an open suite back to its beginning. Anything else that fails is the end of this try. */
static bool run_steps(struct builder *builder, struct recipe *recipe)
{
    enum { NO_OPEN_SUITE = -1 };
    const struct plan *plan = builder->plan;
    int suite_begins = NO_OPEN_SUITE, failures = 0;
    for (int next = 0; next < plan->step_count;) {
        const struct step *step = &plan->steps[next];
        recipe->counters[next] = builder->site.rng.counter;
        if (builder->site.effort < MOST_EFFORT && builder_run_step(builder, step)) {
            if (step->kind == STEP_SUITE)
                suite_begins = next;
            if (step->kind == STEP_FINISH) {
                suite_begins = NO_OPEN_SUITE;
                failures = 0;
            }
            next++;
            continue;
        }
        if (!recipe->stuck_at || step > recipe->stuck_at)
            recipe->stuck_at = step;
        if (suite_begins == NO_OPEN_SUITE || ++failures == SUITE_TRIES || builder->site.effort >= MOST_EFFORT)
            return false;
        suites_undo(&builder->site, &builder->suites);
        next = suite_begins;
    }
    return true;
}

struct level *builder_try(const struct plan *plan, int depth, struct rng dice, struct luck luck, struct recipe *recipe)
{
    recipe->dice = dice;
    recipe->luck = luck;
    recipe->stuck_at = NULL;
    struct level *level = NULL;
    recipe->effort = 0;
    for (int try = 0; !level && try < LEVEL_TRIES && recipe->effort < MOST_EFFORT; try++) {
        struct builder builder;
        builder_init(&builder, plan, depth, dice, luck);
        builder.site.effort = recipe->effort;
        if (run_steps(&builder, recipe)) {
            level = builder.site.level;
            builder.site.level = NULL;
        }
        dice = builder.site.rng;
        recipe->effort = builder.site.effort;
        builder_free(&builder);
    }
    return level;
}

struct rng builder_reserve_dice(int index)
{
    return rng_stream(0, "reserve terrain", index);
}

struct level *builder_build(const struct plan *plan, uint64_t seed, int depth, int variant, struct recipe *recipe)
{
    struct rng dice = rng_stream(seed, "terrain", (uint64_t)variant << 32 | (uint32_t)depth);
    struct rng whims = rng_stream(seed, "luck", (uint64_t)variant << 32 | (uint32_t)depth);
    struct level *level = builder_try(plan, depth, dice, luck_roll(plan, &whims), recipe);
    int first = rng_below(&dice, RESERVE_DICE_COUNT);
    for (int i = 0; !level && i < RESERVE_DICE_COUNT; i++) {
        int index = (first + i) % RESERVE_DICE_COUNT;
        level = builder_try(plan, depth, builder_reserve_dice(index), luck_for_reserve(plan, index), recipe);
    }
    return level;
}
