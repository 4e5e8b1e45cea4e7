/* New games: what a play request may ask for, and making one. */
#pragma once

#include "host/session/session.h"
#include "protocol/request.h"

/* Whether the server would start such a game for this player. Ask before giving up another for it. */
bool starting_is_allowed(struct env *env, int64_t account, const struct request *play, struct refusal *refusal);
/* Stores a new game, which takes the place of any ended one in the session. */
bool starting_start(struct session *session, int64_t account, const struct request *play, struct refusal *refusal);
