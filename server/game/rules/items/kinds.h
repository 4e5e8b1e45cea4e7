/* The tables of kinds of item, each in the file of its category, and how each category is rolled, priced and used. */
#pragma once

#include "game/model/state.h"

extern const struct item_kind potion_kinds[POTION_COUNT];
extern const struct item_kind scroll_kinds[SCROLL_COUNT];
extern const struct item_kind ring_kinds[RING_COUNT];
extern const struct item_kind wand_kinds[WAND_COUNT];
extern const struct item_kind weapon_kinds[WEAPON_COUNT];
extern const struct item_kind armour_kinds[ARMOUR_COUNT];

/* Applies a potion that has been used up, and teaches its kind if the effect shows. */
void potion_take_effect(struct game *game, struct hero *hero, const struct item *potion, struct character *who);

/* Applies a scroll that has been used up, and teaches its kind if the effect shows. */
void scroll_take_effect(struct game *game, struct hero *hero, const struct item *scroll);
/* The effect of the scroll of light, which the wand shares. */
bool scroll_cast_light(struct game *game, struct hero *hero);

void ring_roll(struct rng *rng, struct item *ring);
int64_t ring_price(const struct item *ring);
/* Its effect was plain, so the kind becomes known. */
void ring_shows_itself(struct game *game, struct hero *hero, enum ring_id kind);
/* It has just been put on. */
void ring_take_effect(struct game *game, struct hero *hero, struct item *ring);
/* Rolls how much more food the worn rings take this turn, which may be less than none. */
int rings_appetite(struct game *game, struct hero *hero);
/* Does what the worn rings do each turn. */
void rings_work(struct game *game, struct hero *hero);

void wand_roll(struct rng *rng, struct item *wand);
int64_t wand_price(const struct item *wand);
/* Spends a charge, if it has one. */
void wand_zap(struct game *game, struct hero *hero, struct item *wand, enum direction direction);

void gear_roll_weapon(struct rng *rng, struct item *weapon);
void gear_roll_armour(struct rng *rng, struct item *armour);
int64_t gear_weapon_price(const struct item *weapon);
int64_t gear_armour_price(const struct item *armour);
