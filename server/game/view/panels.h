/* The panels that list things. The caller owns each. */
#pragma once

#include "game/state.h"

struct panel *panels_pack(const struct game *game);
/* The items that the open prompt accepts. */
struct panel *panels_offer(const struct game *game);
struct panel *panels_discoveries(const struct game *game);
struct panel *panels_messages(const struct game *game);
