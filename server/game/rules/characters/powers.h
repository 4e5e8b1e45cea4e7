/* The special powers of monsters, as struct powers calls them. */
#pragma once

#include "game/model/state.h"

/* After a hit. */
void power_rust(struct game *game, struct hero *hero, struct character *monster);
void power_freeze(struct game *game, struct hero *hero, struct character *monster);
void power_grip(struct game *game, struct hero *hero, struct character *monster);
void power_steal_gold(struct game *game, struct hero *hero, struct character *monster);
void power_steal_magic(struct game *game, struct hero *hero, struct character *monster);
void power_poison(struct game *game, struct hero *hero, struct character *monster);
void power_drain_blood(struct game *game, struct hero *hero, struct character *monster);
void power_drain_level(struct game *game, struct hero *hero, struct character *monster);

/* Each turn. */
void power_squeeze(struct game *game, struct hero *hero, struct character *monster);
void power_gaze(struct game *game, struct hero *hero, struct character *monster);
void power_watch_gold(struct game *game, struct hero *hero, struct character *monster);

/* Returns whether it spends this attack on a warning. */
bool power_wind_up(struct game *game, struct character *monster);
void power_breathe_fire(struct game *game, struct hero *hero, struct character *monster, enum direction direction);
void power_shoot_arrow(struct game *game, struct hero *hero, struct character *monster, enum direction direction);
void power_throw_embers(struct game *game, struct hero *hero, struct character *monster, enum direction direction);
void power_shoot_ice(struct game *game, struct hero *hero, struct character *monster, enum direction direction);
bool power_seek_gold(struct game *game, struct character *monster, struct distance_map *spare, struct point *goal);
void power_find_rest(struct game *game, struct hero *hero, struct character *monster);
void power_spill_gold(struct game *game, struct hero *hero, struct character *monster);
