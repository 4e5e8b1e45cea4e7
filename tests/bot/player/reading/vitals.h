/* Reads the status line. */
#pragma once

#include "common/screen/screen.h"

enum state {
    STATE_HUNGRY = 1,
    STATE_WEAK = 2,
    STATE_HELD = 4,
    STATE_CONFUSED = 8,
    STATE_BLIND = 16,
    STATE_HALLUCINATING = 32,
    STATE_LEVITATING = 64,
    STATE_HULK = 128,
    STATE_AMULET = 256,
};

struct readings {
    int depth;
    int hit_points, max_hit_points;
    int strength, lost_strength;
    int armour, level;
    unsigned states;
};

void vitals_read(struct readings *vitals, const struct status *status);
