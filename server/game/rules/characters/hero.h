/* What befalls only a hero: changes of strength and experience, and the pack that a game starts with. */
#pragma once

#include "game/rules/characters/character.h"

/* A new hero, who has yet to be placed. Pointers to the others go stale. */
struct hero *hero_add(struct game *game, const char *name);
/* Each level that it is carried up to for the first time fills the stomach. */
void hero_feed_by_amulet(struct game *game, struct hero *hero);

void hero_strengthen(struct hero *hero, int points);
void hero_weaken(struct game *game, struct hero *hero, int points);

void hero_gain_experience(struct game *game, struct hero *hero, int points);
void hero_gain_level(struct game *game, struct hero *hero);
void hero_lose_level(struct game *game, struct hero *hero, struct harm harm);
