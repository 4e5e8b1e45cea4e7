/* Blows. */
#pragma once

#include "game/model/state.h"

/* Rolls to hit. An attack by the hero, hit or miss, provokes the monster, and each feels where the other is. */
bool combat_lands(struct game *game, struct character *attacker, int hit_bonus, struct character *defender);
/* All of one character's attacks on another, with any power that a hit brings. */
void combat_strike(struct game *game, struct character *attacker, struct character *defender);
/* Damage done by that character. `cause` is where its words are kept. */
struct harm combat_harm(const struct character *attacker, struct phrase *cause);
