/* Wands and staves. */
#pragma once

#include "game/state.h"

extern const struct item_kind wand_kinds[WAND_COUNT];

void wand_roll(struct rng *rng, struct item *wand);
int64_t wand_price(const struct item *wand);
/* Spends a charge, if it has one. */
void wand_zap(struct game *game, struct item *wand, enum direction direction);
