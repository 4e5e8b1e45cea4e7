/* The commands that are about the game and take no time in it. */
#pragma once

#include "game/model/state.h"

void meta_name_traps(struct game *game, struct hero *hero);
void meta_save(struct game *game, struct hero *hero);

void meta_open_item(struct game *game, struct hero *hero, struct chord chord);
void meta_explain(struct game *game, struct hero *hero, struct chord chord);
void meta_toggle_option(struct game *game, struct hero *hero, struct chord chord);
