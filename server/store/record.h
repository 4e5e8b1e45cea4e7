/* What the store knows of a game, saved or finished. */
#pragma once

#include "common/screen/screen.h"
#include "store/store.h"

enum { RECORD_DUNGEON_SIZE = 64, RECORD_CAUSE_SIZE = 80 };

/* What changes during play, as of the last snapshot. */
struct game_progress {
    uint32_t steps;
    int turns;
    int depth, deepest;
    int64_t seconds_played;
    bool closed; /* To spectators. */
};

struct game_record {
    /* Set by the store. */
    int64_t id;
    char name[NAME_SIZE];
    int64_t plan; /* Games that began with the same plan text have the same number. */
    bool has_recording;
    char tournament_name[NAME_SIZE];
    int64_t closes;       /* Its tournament. */
    bool is_by_bot;       /* Known at the end. */
    int64_t party;        /* 0 for a player's own game; see parties.h. */
    int seat, party_size; /* The size counts all who had joined by this hero's end. */
    bool party_goes_on;   /* When this was read, some hero of it had yet to end. */

    /* Fixed at the start. */
    int64_t account;
    char dungeon[RECORD_DUNGEON_SIZE];
    uint64_t seed;
    bool wizard, chosen_seed;
    int64_t tournament; /* Or 0. */
    int64_t started;

    struct game_progress progress;

    /* Set at the end. */
    enum outcome outcome; /* OUTCOME_NONE until then. */
    char cause[RECORD_CAUSE_SIZE];
    int64_t score;
    int64_t ended;
    bool ranked;
    int rules_version;
};

/* The number that players know a game by, which all the heroes of a party share. */
static inline int64_t record_game(const struct game_record *record)
{
    return record->party ? record->party : record->id;
}

/* Finished or not. */
enum store_result store_game_get(struct store *store, int64_t game, struct game_record *out);
