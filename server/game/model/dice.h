/* So many dice of so many sides. */
#pragma once

#include "common/rng.h"

struct dice {
    int count, sides;
};

struct range {
    int least, most;
};

static inline int dice_roll(struct rng *rng, struct dice dice)
{
    return rng_roll(rng, dice.count, dice.sides);
}

static inline bool dice_one_in(struct rng *rng, int odds)
{
    return odds <= 1 || rng_below(rng, odds) == 0;
}

/* Draws a number below `count`, each as likely as its weight. At least one weight is positive. */
static inline int dice_weighted(struct rng *rng, const int *weights, int count)
{
    int total = 0;
    for (int i = 0; i < count; i++)
        total += weights[i];
    int roll = rng_below(rng, total);
    for (int i = 0; i < count; i++) {
        roll -= weights[i];
        if (roll < 0)
            return i;
    }
    return 0;
}
