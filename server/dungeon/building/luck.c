#include "dungeon/building/luck.h"

/* Past this, trials take each pattern in turn, and then a sample of the choices. */
enum { MOST_CHOICES_TRIED = 32 };

/* `sides` has how each die fell, by its number. */
static struct luck settle(const struct plan *plan, const int *sides)
{
    struct luck luck = {0};
    for (int number = 1; number <= plan->whim_count; number++) {
        const struct whim *whim = &plan->whims[number - 1];
        int side = sides[whim->die];
        luck.lacks[number] = side < whim->least || side > whim->most || luck.lacks[whim->parent];
    }
    return luck;
}

struct luck luck_roll(const struct plan *plan, struct rng *rng)
{
    int sides[PLAN_MAX_WHIMS + 1];
    for (int die = 1; die <= plan->whim_count; die++)
        sides[die] = rng_below(rng, plan->whims[die - 1].sides);
    return settle(plan, sides);
}

struct luck luck_for_reserve(const struct plan *plan, int index)
{
    int sides[PLAN_MAX_WHIMS + 1];
    for (int die = 1; die <= plan->whim_count; die++) {
        const struct whim *whim = &plan->whims[die - 1];
        sides[die] = whim->kind == WHIM_PATTERN ? index % whim->sides : whim->sides - 1;
    }
    return settle(plan, sides);
}

/* Stops counting when they are too many. */
static int count_choices(const struct plan *plan)
{
    int count = 1;
    for (int die = 1; die <= plan->whim_count && count <= MOST_CHOICES_TRIED; die++)
        if (plan->whims[die - 1].kind == WHIM_PATTERN && plan->whims[die - 1].die == die)
            count *= plan->whims[die - 1].sides;
    return count;
}

int luck_count_trials(const struct plan *plan)
{
    return plan->is_exact ? 2 * int_min(count_choices(plan), MOST_CHOICES_TRIED) : 0;
}

struct luck luck_for_trial(const struct plan *plan, int index)
{
    bool has_fewest_rooms = index % 2, is_sample = count_choices(plan) > MOST_CHOICES_TRIED;
    struct rng rng = rng_stream(0, "trials", (uint64_t)index);
    int sides[PLAN_MAX_WHIMS + 1], choice = index / 2;
    for (int die = 1; die <= plan->whim_count; die++) {
        const struct whim *whim = &plan->whims[die - 1];
        if (whim->kind != WHIM_PATTERN || whim->die != die) {
            sides[die] = whim->kind == WHIM_ROOM && has_fewest_rooms ? 0 : whim->sides - 1;
        } else if (is_sample) {
            sides[die] = choice < USE_MAX_PATTERNS ? choice % whim->sides : rng_below(&rng, whim->sides);
        } else {
            sides[die] = choice % whim->sides;
            choice /= whim->sides;
        }
    }
    struct luck luck = settle(plan, sides);
    luck.has_most_things = true;
    return luck;
}

bool luck_passes_over(const struct luck *luck, const struct plan *plan, const struct step *step)
{
    if (step->kind == STEP_LINK)
        return luck->lacks[plan->suites[step->suite - 1].whim] ||
               luck->lacks[plan->suites[step->link_to.suite - 1].whim];
    /* An optional suite keeps its number, though it has no rooms. */
    return step->kind != STEP_SUITE && luck->lacks[step->whim];
}
