/* One game, played by the bot to its end. */
#pragma once

#include <stdio.h>

#include "game/game.h"

struct bot_run_setup {
    const struct dungeon *dungeon;
    uint64_t seed;
    bool hulk; /* A wizard game, whose first key turns hulk mode on. */
    bool lazy;
    FILE *diary; /* If not NULL, gets a line for each key: the goal behind it, and what came of it. */
};

struct bot_run {
    struct game_summary summary;
    bool stalled; /* The game went nowhere for so long that it was given up. */
    int keys;
    uint32_t depths_down, depths_up; /* A bit for each depth that the hero stood on, without the Amulet and with it. */
    struct screen screen;            /* The last one. */
};

void bot_run_play(struct bot_run *run, const struct bot_run_setup *setup);
void bot_run_free(struct bot_run *run);
