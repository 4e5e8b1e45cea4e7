/* Where the bot knows that it can walk on this level, from the map's glyphs and its own trail. */
#pragma once

#include "common/screen/screen.h"

struct square {
    bool is_open;
    bool is_wet;
    bool is_gap; /* Only missiles cross it. */
    bool is_seen;
    int steps, foe_steps; /* From the hero and from the nearest foe, as of the last ground_survey. */
    enum direction first; /* The hero's first step towards it. */
};

enum { GROUND_FAR = 1 << 20 };

struct ground {
    struct rect bounds;
    struct square *squares;
    struct point *reached; /* By the last ground_survey, nearest first. */
    int reached_count;
};

/* What the map shows there, in ASCII. */
char ground_character(const struct screen *screen, struct point at);
void ground_read(struct ground *ground, const struct screen *screen, bool is_new_level);
void ground_free(struct ground *ground);

/* Outside the map it is a closed one. */
const struct square *ground_at(const struct ground *ground, struct point at);
bool ground_allows(const struct ground *ground, struct point from, enum direction direction);
/* How many monsters could strike there at once. */
int ground_exposure(const struct ground *ground, struct point at);
/* Finds the squares that the hero can walk to without coming within reach of a foe who gives chase. */
void ground_survey(struct ground *ground, struct point hero, const struct point *foes, int foe_count);
/* The best of those squares to run for. */
struct point ground_refuge(const struct ground *ground);
