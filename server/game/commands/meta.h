/* The commands that are about the game and take no time in it. */
#pragma once

#include "game/state.h"

void meta_again(struct game *game, const struct order *order);
void meta_name_traps(struct game *game, const struct order *order);
void meta_save(struct game *game, const struct order *order);
void meta_quit(struct game *game, const struct order *order);

void meta_describe_item(struct game *game, struct chord chord);
void meta_explain(struct game *game, struct chord chord);

struct panel *meta_options_panel(const struct game *game);
void meta_toggle_option(struct game *game, struct chord chord);
