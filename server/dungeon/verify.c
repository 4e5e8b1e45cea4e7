#include "dungeon/verify.h"

#include "dungeon/building/builder.h"

enum {
    /* A plan that fails more often than this would show its players the same few levels again and again. */
    FAILURES_ALLOWED = 1,
    /* For its exact plans. The others have only the reserve to build. */
    MOST_EFFORT_FOR_A_FILE = 200 * MOST_EFFORT,
};

_Static_assert((int)USE_MAX_PATTERNS <= (int)RESERVE_DICE_COUNT, "the reserve builds every pattern");

struct proof {
    const char *file;
    struct problem *problem;
    struct recipe recipe;
    long effort;
};

/* One depth stands for all: in a plan of suites it decides only which rooms are dark. */
static bool builds(struct proof *proof, const struct plan *plan, int dice, struct luck luck)
{
    struct level *level = builder_try(plan, 1, builder_reserve_dice(dice), luck, &proof->recipe);
    bool is_built = level != NULL;
    level_free(level);
    proof->effort += plan->is_exact ? proof->recipe.effort : 0;
    return is_built;
}

static const char *remedy_for(const struct step *step)
{
    switch (step->kind) {
    case STEP_ROOM: return "fewer or smaller rooms, or a larger region";
    case STEP_FINISH: return "more space for hallways between its rooms";
    case STEP_LINK: return "a way through the region that crosses no room or hallway";
    case STEP_STAIRS: return "some of that suite's floor inside the region";
    case STEP_STOCK: return "fewer things, or more floor for the most of them in the fewest rooms";
    default: return "a plan that is less work to build";
    }
}

/* A pattern's lines serve many plans, so it names the one that is stuck. */
static bool refuse(struct proof *proof, const struct plan *plan)
{
    const struct step *step = proof->recipe.stuck_at;
    return problem_set(proof->problem, "%s:%d: too many tries found no way to %s, in plan \"%s\"; expected %s",
                       proof->file, step->line, step->name, plan->name, remedy_for(step));
}

static bool verify_plan(struct proof *proof, const struct plan *plan)
{
    /* A pattern may have only one of these tries. */
    int failures_left = plan->whim_count ? 0 : FAILURES_ALLOWED;
    for (int i = 0; i < RESERVE_DICE_COUNT; i++)
        if (!builds(proof, plan, i, luck_for_reserve(plan, i)) && failures_left-- == 0)
            return refuse(proof, plan);
    /* Play would fall back on the reserve in such a case, and so never show it. */
    for (int i = 0; i < luck_count_trials(plan); i++) {
        struct luck luck = luck_for_trial(plan, i);
        if (!builds(proof, plan, 2 * i, luck) && !builds(proof, plan, 2 * i + 1, luck))
            return refuse(proof, plan);
    }
    return proof->effort <= MOST_EFFORT_FOR_A_FILE ||
           problem_set(proof->problem,
                       "%s:%d: this file is too much work to check; expected fewer plans, or looser fits in them",
                       proof->file, plan->line);
}

bool verify_book(const struct plan_book *book, const char *file, struct problem *problem)
{
    struct proof proof = {file, problem};
    for (int i = 0; i < book->plan_count; i++)
        if (!verify_plan(&proof, book->plans[i]))
            return false;
    return true;
}
