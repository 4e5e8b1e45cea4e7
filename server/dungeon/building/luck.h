/* What a plan leaves to chance before any building: which suites, rooms and patterns there are. */
#pragma once

#include "common/rng.h"
#include "dungeon/plan.h"

struct luck {
    bool lacks[PLAN_MAX_WHIMS + 1]; /* For each whim. */
    bool has_most_things;           /* Every count of things is at its most. */
};

/* As in play. */
struct luck luck_roll(const struct plan *plan, struct rng *rng);
/* All that is optional, and each pattern of a "use" in turn. */
struct luck luck_for_reserve(const struct plan *plan, int index);

/* The hardest cases: the most things, in the most rooms and in the fewest, with each choice of patterns. */
int luck_count_trials(const struct plan *plan);
struct luck luck_for_trial(const struct plan *plan, int index);

bool luck_passes_over(const struct luck *luck, const struct plan *plan, const struct step *step);
