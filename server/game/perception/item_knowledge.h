/* The looks that a game gives to potions, scrolls, rings and wands, and what has been learnt of them. */
#pragma once

#include "game/model/state.h"

/* A kind that has no disguise is always known, and so is a reward while it is on offer. */
bool item_kind_is_known(const struct game *game, const struct item *item);
/* Whether identifying it would tell nothing new. */
bool item_is_known(const struct game *game, const struct item *item);

/* "smoky", "agate", or a scroll's title. */
struct phrase item_look(const struct game *game, const struct item *item);
bool item_is_staff(const struct game *game, const struct item *item);
/* What the item fetches when the hero has escaped with it. */
int64_t item_price(const struct game *game, const struct item *item);
