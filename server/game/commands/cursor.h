/* The cursor with which the player aims, looks about and picks a spot to travel to. It is the order's `spot`. */
#pragma once

#include "game/state.h"

/* Aiming. Tab goes through the monsters that are in line, nearest first. */
void cursor_start_aim(struct game *game);
void cursor_press_aim(struct game *game, struct chord chord);
struct phrase cursor_prompt_aim(const struct game *game);

/* Looking. Tab goes through the monsters, items and features on the map. */
void cursor_start_at_monster(struct game *game);
void cursor_start_at_stairs(struct game *game);
void cursor_press_spot(struct game *game, struct chord chord);
struct phrase cursor_prompt_spot(const struct game *game);
