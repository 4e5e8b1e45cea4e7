/* Where a game that has just ended stands among the scores. */
#pragma once

#include "host/session/session.h"

/* Lines for a panel: the rank or why there is none, and the best scores with the player's own marked. */
void standing_add(struct panel *panel, const struct session *session);
