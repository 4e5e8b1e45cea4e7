/* Weapons and armour. */
#pragma once

#include "game/state.h"

extern const struct item_kind weapon_kinds[WEAPON_COUNT];
extern const struct item_kind armour_kinds[ARMOUR_COUNT];

void gear_roll_weapon(struct rng *rng, struct item *weapon);
void gear_roll_armour(struct rng *rng, struct item *armour);
int64_t gear_weapon_price(const struct item *weapon);
int64_t gear_armour_price(const struct item *armour);

/* With its plus. */
int gear_armour_value(const struct item *armour);
/* NULL is bare hands. */
struct dice gear_wielded_dice(const struct game *game, const struct item *item);
