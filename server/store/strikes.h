/* Scores that a host has taken out of their tables. The game stays, as one that is not ranked. */
#pragma once

#include "store/record.h"

enum { STRIKE_REASON_SIZE = 200 };

struct strike {
    int64_t game;
    char reason[STRIKE_REASON_SIZE];
    int64_t created;
};

/* The game must be ranked. */
enum store_result store_strike_add(struct store *store, const struct strike *strike);
/* Ranks the game again; STORE_NOT_FOUND if it was not struck. */
enum store_result store_strike_remove(struct store *store, int64_t game);
/* That of the first game after this one that has any. */
enum store_result store_strike_next(struct store *store, int64_t after, struct strike *out);
