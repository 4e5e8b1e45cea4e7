/* How the bot's games of one dungeon ended, over many seeds. */
#pragma once

#include "tests/bot/bot_run.h"

enum { CENSUS_MOST_CAUSES = 96, CENSUS_MOST_SEEDS = 12, CENSUS_MOST_JOBS = 64 };

struct cause {
    char name[sizeof((struct ending){0}).cause];
    int deaths[DUNGEON_DEPTH + 1]; /* At each depth, and at 0 their sum. */
};

struct census {
    int games, wins, stalls;
    uint64_t won_seeds[CENSUS_MOST_SEEDS], stalled_seeds[CENSUS_MOST_SEEDS]; /* The first of each. */
    int reached[DUNGEON_DEPTH + 1];                                          /* How many games got that deep. */
    struct cause causes[CENSUS_MOST_CAUSES];
    int cause_count;
    int heroes; /* The rest are sums over the games of a party. */
    int64_t milliseconds;
    struct share shares[GAME_MOST_HEROES];
};

/* Plays `games` seeds, from the setup's on, `jobs` at a time. The result does not depend on `jobs`. */
void census_take(struct census *census, struct bot_run_setup setup, int games, int jobs);
/* Both depths are included. */
int census_deaths(const struct census *census, int first_depth, int last_depth);
/* As a table in Markdown, and lines of totals. */
void census_print(const struct census *census, FILE *out);
