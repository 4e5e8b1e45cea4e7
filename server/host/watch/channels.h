/* Choosing a game for a spectator. Each session returned is one that spectator_may_join has just allowed. */
#pragma once

#include "host/watch/spectator.h"

/* The game after that player's in the order of names (or before it, for -1), going round; NULL if there is no other. */
struct session *channel_beside(struct connection *connection, const char *name, int direction);
/* NULL if there is no game to see. */
struct session *channel_liveliest(struct connection *connection);
/* Where TV should go now, or NULL to stay. It lingers on an ending, and does not flit between games that are alike. */
struct session *channel_for_tv(const struct spectator *spectator);
