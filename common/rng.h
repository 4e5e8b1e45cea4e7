/* Dice. A stream is a keyed hash (SipHash) of a counter: the same on every platform, saved as two plain values, and no
 * run of results tells what comes next. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct rng {
    uint8_t key[16];
    uint64_t counter;
};

/* One seed has many unrelated streams, told apart by a short name and a number (a depth, say). */
struct rng rng_stream(uint64_t seed, const char *name, uint64_t number);

uint64_t rng_next(struct rng *rng);
/* 0 to bound - 1. The bound is positive. */
int rng_below(struct rng *rng, int bound);
/* Both ends included. */
int rng_between(struct rng *rng, int low, int high);
/* Rolls nothing when the answer is certain. */
bool rng_percent(struct rng *rng, int chance);
int rng_roll(struct rng *rng, int dice, int sides);
