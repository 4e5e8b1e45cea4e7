/* A flood fill by steps north, east, south and west: what is joined to what, and by which shortest way.
 *
 * A diagonal step may not cut a corner, so it reaches nothing that these steps do not. */
#pragma once

#include "common/rng.h"
#include "dungeon/level.h"

enum flood_verdict { FLOOD_BLOCKED, FLOOD_OPEN, FLOOD_GOAL };
/* Asked once about each space that the flood comes to. */
typedef enum flood_verdict flood_judge(const void *context, struct point at);

struct flood {
    const struct level *level;
    /* For each space, and a blocked border around them: 0 until judged, 1 if blocked, else 2 more than its distance. */
    uint16_t *marks;
    int row_length;
    struct point *queue; /* Every space judged, so that a restart costs only what was flooded. */
    int head, count;
};

void flood_init(struct flood *flood, const struct level *level);
void flood_free(struct flood *flood);

void flood_restart(struct flood *flood);
void flood_add_source(struct flood *flood, struct point at);
/* So that ties between shortest ways do not always fall to the first source. */
void flood_shuffle_sources(struct flood *flood, struct rng *rng);
/* Spreads as far as the nearest goal. False if there is none, and then it has spread as far as it can. */
bool flood_spread(struct flood *flood, flood_judge *judge, const void *context, struct point *goal);
/* Restarts, and spreads over all that can be walked to from there, hidden or not. */
void flood_walk_from(struct flood *flood, struct point source);

bool flood_reached(const struct flood *flood, struct point at);
/* Moves `at`, which was reached, one step nearer to its source, keeping `heading` if it can. False at a source. */
bool flood_step_back(const struct flood *flood, struct point *at, enum direction *heading);
