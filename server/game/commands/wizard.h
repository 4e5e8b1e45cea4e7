/* The commands of wizard games. None takes a turn. */
#pragma once

#include "game/state.h"

struct panel *wizard_menu_panel(const struct game *game);
void wizard_choose(struct game *game, struct chord chord);

void wizard_toggle_developer_mode(struct game *game, const struct order *order);
void wizard_toggle_hulk_mode(struct game *game, const struct order *order);
void wizard_new_level(struct game *game, const struct order *order);
void wizard_go_to_depth(struct game *game, const struct order *order);
void wizard_create_item(struct game *game, const struct order *order);
void wizard_create_monster(struct game *game, const struct order *order);
void wizard_identify_pack(struct game *game, const struct order *order);
void wizard_teleport(struct game *game, const struct order *order);
void wizard_gain_level(struct game *game, const struct order *order);
