/* Choosing a game for a spectator. Each room returned is one that spectator_may_join has just allowed. */
#pragma once

#include "host/views/watch/spectator.h"

/* The game after this one in the order of names (or before it, for -1), going round; NULL if there is no other. */
struct live_room *channel_beside(const struct spectator *spectator, int direction);
/* NULL if there is no game to see. */
struct live_room *channel_liveliest(const struct spectator *spectator);
/* Where TV should go now, or NULL to stay. It lingers on an ending, and does not flit between games that are alike. */
struct live_room *channel_for_tv(const struct spectator *spectator);
