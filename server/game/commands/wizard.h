/* The commands of wizard games. None takes a turn. */
#pragma once

#include "game/model/state.h"

void wizard_choose(struct game *game, struct hero *hero, struct chord chord);

void wizard_toggle_developer_mode(struct game *game, struct hero *hero);
void wizard_toggle_hulk_mode(struct game *game, struct hero *hero);
void wizard_new_level(struct game *game, struct hero *hero);
void wizard_go_to_depth(struct game *game, struct hero *hero);
void wizard_create_item(struct game *game, struct hero *hero);
void wizard_create_monster(struct game *game, struct hero *hero);
void wizard_identify_pack(struct game *game, struct hero *hero);
void wizard_teleport(struct game *game, struct hero *hero);
void wizard_gain_level(struct game *game, struct hero *hero);
