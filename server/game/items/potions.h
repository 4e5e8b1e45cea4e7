/* Potions. Each has one effect, on whoever drinks it or is hit by it. */
#pragma once

#include "game/state.h"

extern const struct item_kind potion_kinds[POTION_COUNT];

/* Applies a potion that has been used up, and teaches its kind if the effect shows. */
void potion_take_effect(struct game *game, const struct item *potion, struct character *who);
