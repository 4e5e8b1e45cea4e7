/* One game, played by the bot to its end. */
#pragma once

#include <stdio.h>

#include "game/game.h"

struct bot_run_setup {
    const struct dungeon *dungeon;
    uint64_t seed;
    bool hulk; /* A wizard game, whose first key turns hulk mode on. */
    bool lazy;
    int heroes;                  /* More than one makes a party... */
    int paces[GAME_MOST_HEROES]; /* ...each of whom takes about so many milliseconds over a move. */
    FILE *diary;                 /* If not NULL, gets a line for each key: the goal behind it, and what came of it. */
};

/* The part that one bot had in a party's game. */
struct share {
    int64_t waited;        /* Milliseconds. */
    int64_t moves, passes; /* In shared fights. */
    int64_t kills;
};

struct bot_run {
    struct game_summary summary;
    bool stalled; /* The game went nowhere for so long that it was given up. */
    int keys;
    uint32_t depths_down, depths_up; /* A bit for each depth that the hero stood on, without the Amulet and with it. */
    int64_t milliseconds;            /* These two are for a party. */
    struct share shares[GAME_MOST_HEROES];
    struct screen screen; /* The last one. */
};

void bot_run_play(struct bot_run *run, const struct bot_run_setup *setup);
void bot_run_free(struct bot_run *run);

void bot_run_write_diary(FILE *diary, const struct screen *screen, const struct game_summary *summary, const char *name,
                         const char *goal, struct chord chord);
