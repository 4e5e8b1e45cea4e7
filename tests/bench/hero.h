/* Keeps a wizard's hero alive and on the move, from Screens alone and at almost no cost.
 *
 * The hero gains levels, turns on hulk mode and goes to a random depth. There it roams a step at a time, fights what
 * is next to it and picks up what it treads on; now and then it eats, and moves on to another depth. */
#pragma once

#include "common/chord.h"
#include "common/rng.h"
#include "common/screen/screen.h"

struct hero {
    struct rng rng;
    char script[192]; /* Keys to press before it roams again. */
    size_t script_taken;
    enum direction heading;
    int keys_left_here;
    struct point last_at;
    bool is_mortal; /* Without the levels and hulk mode. */
    bool follows;   /* It leaves the choice of depth to a friend. */
    bool explores;  /* With the auto-explore key instead of steps. */
    int depth;      /* The only one that it visits, or 0 for all. */
    int length;     /* Of its dungeon, or 0 for the classic length. */
};

void hero_start(struct hero *hero, uint64_t number);
/* Call it for each game, the first too. */
void hero_begin_game(struct hero *hero);
/* Sets `is_step` for a plain step to an empty space. */
struct chord hero_next_key(struct hero *hero, const struct screen *screen, bool *is_step);
