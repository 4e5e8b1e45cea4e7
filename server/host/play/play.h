/* The play request, and what a player's keys do. */
#pragma once

#include "host/requests.h"

request_handler serve_play;

/* The same for a player who chose with a key, as in the lobby: the keyframe comes with no ok before it. */
bool play_enter(struct connection *connection, const struct request *play, struct refusal *refusal);
