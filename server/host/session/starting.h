/* New games: what a play request may ask for, and making one. */
#pragma once

#include "host/session/session.h"
#include "protocol/request.h"

/* Whether the server would start such a game for this player. Ask before giving up another for it. */
bool starting_is_allowed(struct env *env, int64_t account, const struct request *play, struct refusal *refusal);
/* Stores a new game with one hero, in seat 0. It takes the place of any ended one in the party. */
bool starting_start(struct party *party, int64_t account, const struct request *play, struct refusal *refusal);
/* Whether the account's next hero is to be given tips. */
bool starting_gives_hints(struct store *store, int64_t account, bool is_wizard);
