/* A monster's coming, its changes of mood and shape, and its going. */
#pragma once

#include "game/model/state.h"

enum { MONSTER_HIT_DIE = 8 };

/* Any kind that lives at that depth, with equal chance. */
enum monster_id monster_random_kind(struct rng *rng, int depth, bool wandering);
/* On a free space, calm and empty-handed. NULL if the level has too many. */
struct character *monster_add(struct game *game, struct rng *rng, enum monster_id kind, struct point at);
/* Next to that space. NULL if there is no room. */
struct character *monster_summon(struct game *game, struct point beside, enum monster_id kind);
/* Adds to those of its kind. */
void monster_take_habits(struct game *game, struct rng *rng, struct character *monster, unsigned habits);
/* Gives it an item, if it is of a kind that may carry one and the dice agree. */
void monster_give_loot(struct game *game, struct rng *rng, struct character *monster);
/* Makes it a healthy one of that kind, in the same place and with the same pack. */
void monster_become(struct rng *rng, struct character *monster, enum monster_id kind);

/* Makes a calm one aggressive for good, unprovoked. */
void monster_take_offence(struct game *game, struct hero *hero, struct character *monster);
/* The same, when it is attacked or aggravated, which also breaks a hold. */
void monster_provoke(struct game *game, struct hero *hero, struct character *monster);
void monster_set_hunting(struct game *game, struct hero *hero, struct character *monster);
/* Sets every monster on the level hunting. */
void monsters_aggravate(struct game *game, struct hero *hero);

/* Takes it off its space, on its way to another or to none. */
void monster_vacate(struct game *game, struct character *monster);
/* It drops what it has. */
void monster_die(struct game *game, struct character *monster, bool by_hero);
/* It vanishes, with all that it has but any key, or a boss's loot. */
void monster_remove(struct game *game, struct character *monster);
/* Frees those that are gone. Until then each keeps its place in the list, and pointers to it are good. */
void monsters_sweep(struct game *game);
