/* How the bot's games of one dungeon ended, over many seeds. */
#pragma once

#include "tests/bot/bot_run.h"

enum { CENSUS_MOST_CAUSES = 48, CENSUS_MOST_STALLS = 16 };

struct cause {
    char name[sizeof((struct ending){0}).cause];
    int deaths[DUNGEON_DEPTH + 1]; /* At each depth. */
};

struct census {
    int games, wins, stalls;
    uint64_t stalled_seeds[CENSUS_MOST_STALLS];
    int reached[DUNGEON_DEPTH + 1]; /* How many games got that deep. */
    struct cause causes[CENSUS_MOST_CAUSES];
    int cause_count;
};

/* Plays `games` seeds, from the setup's on. */
void census_take(struct census *census, struct bot_run_setup setup, int games);
/* Both depths are included. */
int census_deaths(const struct census *census, int first_depth, int last_depth);
/* As a table in Markdown, and a line of totals. */
void census_print(const struct census *census, FILE *out);
