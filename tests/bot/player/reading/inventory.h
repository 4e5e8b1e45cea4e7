/* Reads the pack from its panel, and remembers which unknown things it has tried to no effect. */
#pragma once

#include "common/screen/panel.h"
#include "tests/bot/player/handbook.h"

enum sort { SORT_OTHER, SORT_POTION, SORT_SCROLL, SORT_RING, SORT_WAND };

enum { KIT_SIZE = 26, THING_LOOK_SIZE = 40, KIT_MOST_TRIALS = 96 };

struct thing {
    char letter;
    enum sort sort;
    enum use use;
    int merit; /* With its pluses, where they are known. */
    bool in_use, cursed;
    char look[THING_LOOK_SIZE]; /* What tells its kind from others, while that is unknown. */
    bool tried;
};

struct inventory {
    struct thing things[KIT_SIZE];
    int count;
    bool stale; /* The pack may have changed since it was read. */
    char trials[KIT_MOST_TRIALS][THING_LOOK_SIZE];
    int trial_count;
};

void inventory_read(struct inventory *inventory, const struct panel *panel);
void inventory_note_trial(struct inventory *inventory, const struct thing *thing);

/* These return NULL if there is none. The best is the one of most merit. */
const struct thing *inventory_best(const struct inventory *inventory, enum use use);
const struct thing *inventory_in_use(const struct inventory *inventory, enum use use);
const struct thing *inventory_mystery(const struct inventory *inventory, enum sort sort, bool tried);

/* The letter of the item on offer that is most worth identifying. */
char inventory_greatest_mystery(const struct panel *offer);
