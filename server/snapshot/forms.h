/* The forms of a game's own types. To save a new member of any of them, add a row to its table. */
#pragma once

#include "snapshot/form.h"

/* A struct point. */
extern const struct form form_point;
/* A pointer to a struct level, which reading allocates. */
extern const struct form form_level;
/* The member `spaces` of a struct level, whose width and height have been read. */
extern const struct form form_grid;

extern const struct form form_item_list, form_category;
/* The member `knowledge` of a struct game, whose seed has been read. */
extern const struct form form_knowledge;

extern const struct form form_character, form_direction, form_hero;

extern const struct form form_game;
