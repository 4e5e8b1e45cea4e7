/* What is the hero's alone: strength, experience and the pack that the game starts with. */
#pragma once

#include "game/state.h"

enum { HERO_LEAST_STRENGTH = 3, HERO_MOST_STRENGTH = 31, HERO_MOST_LEVEL = 21, HERO_MOST_EXPERIENCE = 99999999 };

struct strength_bonus {
    int hit, damage;
};

void hero_create(struct game *game);
/* Under a third of full health. */
bool hero_is_in_peril(const struct game *game);
bool hero_is_hulk(const struct game *game);
/* The monster that has hold of the hero, or NULL. */
struct character *hero_gripper(const struct game *game);

/* With rings. */
int hero_strength(const struct game *game);
struct strength_bonus hero_strength_bonus(const struct game *game);
void hero_strengthen(struct game *game, int points);
void hero_weaken(struct game *game, int points);

void hero_gain_experience(struct game *game, int points);
void hero_gain_level(struct game *game);
void hero_lose_level(struct game *game, struct harm harm);
