/* What a character fights with, and the odds that follow. The rules ask for the truth, and cards for what is known. */
#pragma once

#include "game/model/state.h"

enum arms_basis { ARMS_TRUE, ARMS_KNOWN };

struct arms {
    struct dice attacks[MOST_ATTACKS];
    int hit_bonus, damage_bonus;
};

struct arms arms_of(const struct game *game, const struct character *who, enum arms_basis basis);
/* Were the hero to wield that, or NULL for bare hands. */
struct arms arms_wielding(const struct game *game, const struct hero *hero, const struct item *weapon,
                          enum arms_basis basis);
/* Were the hero to throw that, with any bow that is wielded. What is no weapon has no attack. */
struct arms arms_throwing(const struct hero *hero, const struct item *missile, enum arms_basis basis);
/* The one that is wielded, or NULL. */
const struct item *arms_bow(const struct hero *hero);
/* The missile that is known to do most as things are, or NULL. Arrows count only with a bow in hand. */
struct item *arms_best_missile(const struct hero *hero);

/* In percent. */
int arms_hit_chance(int attacker_level, int hit_bonus, const struct character *defender);
/* From the weakest of its attacks alone to all of them at their best. */
struct range arms_damage(struct arms arms);
/* In tenths, if every attack lands. */
int arms_mean_damage(struct arms arms);

/* One side of a fight, by what the hero knows. */
struct odds {
    int chance;
    struct range damage;
    int fewest_hits; /* That can kill; 0 if no number can. */
};
struct odds odds_of(const struct game *game, const struct character *attacker, const struct character *defender);
/* By the share of the hero's health that a fight to the end is likely to cost. */
enum threat odds_threat(const struct game *game, const struct hero *hero, const struct character *monster);
