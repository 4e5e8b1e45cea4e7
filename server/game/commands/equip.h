/* The commands that put weapons, armour and rings to use and take them out of it. */
#pragma once

#include "game/state.h"

/* To put it on, or to take it off. */
enum { ARMOUR_TURNS = 2 };

bool equip_fits_wield(const struct game *game, const struct item *item);
bool equip_fits_wear(const struct game *game, const struct item *item);
bool equip_fits_put_on(const struct game *game, const struct item *item);
bool equip_fits_remove(const struct game *game, const struct item *item);

void equip_wield(struct game *game, const struct order *order);
void equip_wear(struct game *game, const struct order *order);
void equip_take_off(struct game *game, const struct order *order);
void equip_put_on(struct game *game, const struct order *order);
void equip_remove(struct game *game, const struct order *order);

/* Whether it is in use and cursed. If so the hero is told, and now knows. Takes NULL. */
bool equip_is_stuck(struct game *game, struct item *item);
void equip_spend_turns(struct game *game, int turns);
