/* The commands that equip, pick up, drop and use items. */
#pragma once

#include "game/model/state.h"

/* Whether it is in use and cursed. If so the hero is told; finding out takes a turn. Takes NULL. */
bool use_is_stuck(struct game *game, struct hero *hero, struct item *item);

void use_wield(struct game *game, struct hero *hero);
void use_swap(struct game *game, struct hero *hero);
void use_wear(struct game *game, struct hero *hero);
void use_take_off(struct game *game, struct hero *hero);
void use_put_on(struct game *game, struct hero *hero);
void use_remove(struct game *game, struct hero *hero);

void use_pick_up(struct game *game, struct hero *hero);
void use_drop(struct game *game, struct hero *hero);
void use_eat(struct game *game, struct hero *hero);
void use_quaff(struct game *game, struct hero *hero);
void use_read(struct game *game, struct hero *hero);
void use_throw(struct game *game, struct hero *hero);
void use_zap(struct game *game, struct hero *hero);
void use_call(struct game *game, struct hero *hero);

/* Ends the reading of a scroll that works on another item. */
void use_scroll_on(struct game *game, struct hero *hero, char item_letter);
