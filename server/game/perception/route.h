/* Finds the way for a hero who explores, travels, runs or closes in, by what that hero has seen. */
#pragma once

#include "game/model/distance.h"
#include "game/perception/targets.h"

enum route_goal {
    GOAL_SPOT,
    GOAL_MONSTER,   /* Of the route's `urgency`. */
    GOAL_ITEM,      /* One that the hero has not turned down. */
    GOAL_LOCK,      /* In front of a locked door. */
    GOAL_UNEXPLORED /* The edge of the known map, a door whose key is held, or such an item if there may be room for it.
                     */
};

struct route {
    const struct game *game;
    const struct hero *hero;
    /* The caller's. */
    struct point spot;
    enum urgency urgency;
    bool takes_risks; /* It may cross hazards, if there is no other way. */

    enum route_goal goal;
    bool knows_of_rooted;
    int surveyed; /* Spaces that its searches have covered. */
    struct point end;
    int length;
    uint8_t steps[MOST_TURNS_OF_A_KEY]; /* The first directions of the way there. */
    struct distance_map map;
};

void route_start(struct route *route, const struct game *game, const struct hero *hero);
/* Finds the way from where the hero now stands to the nearest such goal, round hazards, and round monsters and water if
 * that is not far. No way leads over a chasm. */
bool route_plan(struct route *route, enum route_goal goal);
/* Whether its end is still a goal. */
bool route_is_wanted(const struct route *route);
/* Starts `map` from the hero, to list the spaces that can be reached. */
void route_survey(struct route *route);
/* The safe space nearest to `spot` that can be reached, or the hero's own if none is nearer. `at_the_edge` asks instead
 * for the nearest from which more of the map would be seen, however far. */
struct point route_nearest_to(struct route *route, struct point spot, bool at_the_edge);

enum hazard { HAZARD_NONE, HAZARD_TRAP, HAZARD_JAWS /* Of a rooted monster. */, HAZARD_FIRE, HAZARD_CHASM };
/* What the hero knows against stepping there. */
enum hazard route_hazard(const struct game *game, const struct hero *hero, struct point at);
/* The known locked door that is straight beside that space, or TERRAIN_ROCK. */
enum terrain route_lock_beside(const struct game *game, struct point at);
/* Whether a hero who comes to that space means to take what lies there. */
bool route_wants_item(const struct game *game, const struct hero *hero, struct point at);
/* Where a run goes on from the hero's space, having come that way. False if it stops here. */
bool route_run_onward(const struct game *game, const struct hero *hero, enum direction *direction);
