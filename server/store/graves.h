/* The remains that wait to be found. For each depth of each plan they are the last GRAVES_A_DEPTH, and one of an
 * account, so nobody can fill a level with their own, and choosing costs the same however many have died. */
#pragma once

#include "common/remains.h"
#include "store/store.h"

enum { GRAVES_A_DEPTH = 32 };

/* For a game that has been finished. A bot's, a closed one or one that is not ranked leaves nothing. */
enum store_result store_grave_add(struct store *store, int64_t game, const struct remains *remains);
/* No later game of that account is given this grave, which is known by its game. */
enum store_result store_grave_note_met(struct store *store, int64_t grave, int64_t account);

struct grave_wish {
    int64_t edition; /* Of the plan. */
    int depth;
    int64_t finder;
    bool takes_own; /* The finder's own will do. */
    uint32_t lot;   /* A random number, which chooses among those that suit. */
};
/* STORE_NOT_FOUND if none suits. */
enum store_result store_grave_choose(struct store *store, const struct grave_wish *wish, struct remains *out);

/* The name for a grave that a game has been given: empty if its account is deleted by now, or its score struck. */
enum store_result store_grave_name(struct store *store, int64_t grave, char out[NAME_SIZE]);
