/* Which friends a hero can do something for. */
#pragma once

#include "game/model/party.h"

/* Those to whom a thing can be handed or tossed. */
seat_set friends_in_reach(const struct game *game, const struct hero *hero);
/* The friend on that space, if the order is to throw a potion and it could get there; otherwise NULL. */
struct hero *friends_catcher_at(const struct game *game, const struct hero *hero, struct point at);
/* The worst hurt of those, if the potion is known to heal; otherwise NULL. */
struct hero *friends_patient(const struct game *game, const struct hero *hero);
/* The friend for whom the order's throw is meant: one under the cursor, or the first that way if it heals. */
struct hero *friends_catcher(const struct game *game, const struct hero *hero);
