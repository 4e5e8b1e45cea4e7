/* New games: what a play request may ask for, and making one. */
#pragma once

#include "host/net/send.h"
#include "host/play/session.h"

/* Whether the server would start such a game for this player. Ask before giving up another for it. */
bool starting_is_allowed(struct connection *connection, const struct request *play, struct refusal *refusal);
/* Stores a new game, which takes the place of any ended one in the session. */
bool starting_start(struct session *session, struct connection *connection, const struct request *play,
                    struct refusal *refusal);
