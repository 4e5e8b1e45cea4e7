/* The forms of a game's own types. To save a new member of any of them, add a row to its table. */
#pragma once

#include "snapshot/form.h"

/* A struct point. */
extern const struct form form_point;
/* A pointer to a struct level, which reading allocates. */
extern const struct form form_level;

extern const struct form form_item_list, form_category;
/* The member `lore` of a struct game, whose seed has been read. */
extern const struct form form_lore;

extern const struct form form_character, form_player, form_direction;

extern const struct form form_game;
