/* Finds the way for a hero who explores, travels, runs or closes in, by what that hero has seen. */
#pragma once

#include "game/model/distance.h"
#include "game/model/state.h"

enum route_goal {
    GOAL_SPOT,
    GOAL_MONSTER,
    GOAL_ITEM,      /* One that the hero has not turned down. */
    GOAL_UNEXPLORED /* The edge of the known map, or such an item if there is room for it. */
};

struct route {
    const struct game *game;
    const struct hero *hero;
    enum route_goal goal;
    struct point spot; /* The caller's, for GOAL_SPOT. */
    int surveyed;      /* Spaces that its searches have covered. */

    struct point end;
    int length;
    uint8_t steps[MOST_TURNS_OF_A_KEY]; /* The first directions of the way there. */
    struct distance_map map;
};

void route_start(struct route *route, const struct game *game, const struct hero *hero);
/* Finds the way from where the hero now stands to the nearest such goal, round traps and monsters if it can. */
bool route_plan(struct route *route, enum route_goal goal);
/* Whether its end is still a goal. */
bool route_is_wanted(const struct route *route);

/* Whether the hero knows that a step there would spring a trap. */
bool route_is_trapped(const struct game *game, const struct hero *hero, struct point at);
/* Where a run goes on from the hero's space, having come that way. False if it stops here. */
bool route_run_onward(const struct game *game, const struct hero *hero, enum direction *direction);
