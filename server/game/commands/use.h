/* The commands that pick up, drop and use items, each with the test of which items it offers. */
#pragma once

#include "game/state.h"

bool use_fits_anything(const struct game *game, const struct item *item);
bool use_fits_eat(const struct game *game, const struct item *item);
bool use_fits_quaff(const struct game *game, const struct item *item);
bool use_fits_read(const struct game *game, const struct item *item);
bool use_fits_throw(const struct game *game, const struct item *item);
bool use_fits_zap(const struct game *game, const struct item *item);
bool use_fits_call(const struct game *game, const struct item *item);

void use_pick_up(struct game *game, const struct order *order);
void use_drop(struct game *game, const struct order *order);
void use_eat(struct game *game, const struct order *order);
void use_quaff(struct game *game, const struct order *order);
void use_read(struct game *game, const struct order *order);
void use_throw(struct game *game, const struct order *order);
void use_zap(struct game *game, const struct order *order);
void use_call(struct game *game, const struct order *order);

/* Ends the reading of a scroll that works on another item. */
void use_scroll_on(struct game *game, char scroll_letter, char item_letter);
