/* A monster's coming, its changes of mood and shape, and its going. */
#pragma once

#include "game/state.h"

enum { MOST_MONSTERS = 1000, MONSTER_HIT_DIE = 8 };

/* On a free space, calm and empty-handed. Pointers to other monsters go stale. NULL if the level has too many. */
struct character *monster_add(struct game *game, struct rng *rng, enum monster_id kind, struct point at);
/* Next to the hero. NULL if there is no room. */
struct character *monster_summon(struct game *game, enum monster_id kind);
/* Gives it an item, if it is of a kind that may carry one and the dice agree. */
void monster_give_loot(struct game *game, struct rng *rng, struct character *monster);
/* Makes it a healthy one of that kind, in the same place and with the same pack. */
void monster_become(struct rng *rng, struct character *monster, enum monster_id kind);

struct character *monster_at(const struct game *game, struct point at);
/* None, once it is cancelled. */
const struct powers *monster_powers(const struct character *monster);
/* The item that it passes for while it poses. */
struct item monster_pose(const struct character *monster);
bool monster_is_invisible(const struct character *monster);

/* Whether it is alive, and next to the hero or in the same room. */
bool monster_is_with_hero(const struct game *game, const struct character *monster);

/* Makes a calm one aggressive for good, unprovoked. */
void monster_take_offence(struct game *game, struct character *monster);
/* The same, when it is attacked or aggravated, which also breaks a hold. */
void monster_provoke(struct game *game, struct character *monster);
void monster_set_hunting(struct game *game, struct character *monster);
/* Sets every monster on the level hunting. */
void monsters_aggravate(struct game *game);

/* Takes it off its space, on its way to another or to none. */
void monster_vacate(struct game *game, struct character *monster);
/* It drops what it has. */
void monster_die(struct game *game, struct character *monster, bool by_hero);
/* It vanishes, with all that it has. */
void monster_remove(struct game *game, struct character *monster);
/* Closes up the list. Until then a monster that is gone keeps its place, so that indexes last for a whole key. */
void monsters_sweep(struct game *game);
