/* Blows. */
#pragma once

#include "game/model/state.h"

/* In percent. */
int combat_hit_chance(int attacker_level, int hit_bonus, const struct character *defender);
/* Rolls to hit. An attack by the hero, hit or miss, provokes the monster. */
bool combat_lands(struct game *game, const struct character *attacker, int hit_bonus, struct character *defender);
/* All of one character's attacks on another, with any power that a hit brings. */
void combat_strike(struct game *game, struct character *attacker, struct character *defender);
/* Damage done by that character. `cause` is where its words are kept. */
struct harm combat_harm(const struct character *attacker, struct phrase *cause);
