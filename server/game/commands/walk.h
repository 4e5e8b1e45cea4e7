/* Stepping, running, fighting and waiting. */
#pragma once

#include "game/model/state.h"

/* One step or attack. False if it was refused, which takes no time. */
bool walk_once(struct game *game, struct hero *hero, enum direction direction, bool pick_up);
/* The same as one step of many, which leaves a trail. False as well if the hero did not get there. */
bool walk_stride(struct game *game, struct hero *hero, enum direction direction, bool pick_up);
bool walk_picks_up(const struct hero *hero);
/* Whether the hero sees a monster that is coming, and so refuses to idle or wander; says so. */
bool walk_is_threatened(struct game *game, struct hero *hero);
/* Likewise, for a hero who would otherwise starve with food in the pack. */
bool walk_should_eat_first(struct game *game, struct hero *hero);
/* Ends a command of many turns by saying what came into view, if anything did. */
void walk_report_sighting(struct game *game, struct hero *hero);

void walk_step(struct game *game, struct hero *hero);
void walk_step_over(struct game *game, struct hero *hero);
void walk_run(struct game *game, struct hero *hero);
void walk_fight(struct game *game, struct hero *hero);
void walk_search(struct game *game, struct hero *hero);
void walk_rest(struct game *game, struct hero *hero);
void walk_recover(struct game *game, struct hero *hero);
