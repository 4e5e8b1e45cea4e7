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

struct kit {
    struct thing things[KIT_SIZE];
    int count;
    bool stale; /* The pack may have changed since it was read. */
    char trials[KIT_MOST_TRIALS][THING_LOOK_SIZE];
    int trial_count;
};

void kit_read(struct kit *kit, const struct panel *panel);
void kit_note_trial(struct kit *kit, const struct thing *thing);

/* These return NULL if there is none. The best is the one of most merit. */
const struct thing *kit_best(const struct kit *kit, enum use use);
const struct thing *kit_in_use(const struct kit *kit, enum use use);
const struct thing *kit_mystery(const struct kit *kit, enum sort sort, bool tried);

/* The letter of the item on offer that is most worth identifying. */
char kit_greatest_mystery(const struct panel *offer);
