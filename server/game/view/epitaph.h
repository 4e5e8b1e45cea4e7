/* The last screen: a tombstone, a farewell or the victor's sale, with the pack revealed and the seed. */
#pragma once

#include "game/state.h"

struct panel *epitaph_panel(const struct game *game);
