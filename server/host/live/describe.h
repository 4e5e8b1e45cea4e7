/* The describe request: what the hero knows of a cell, for a player or a spectator. */
#pragma once

#include "host/live/room.h"

/* As a request_handler. `room` may be NULL. */
bool describe_in_room(const struct live_room *room, struct peer *peer, const struct request *request,
                      struct refusal *refusal);
