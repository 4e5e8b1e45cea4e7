/* Stepping, running, fighting and waiting. */
#pragma once

#include "game/model/state.h"

/* One step or attack. False if it was refused, which takes no time. */
bool walk_once(struct game *game, struct hero *hero, enum direction direction, bool pick_up);
/* The same as one step of many, which leaves a trail and only bumps into what it cannot see. False as well if the hero
 * did not get there. */
bool walk_stride(struct game *game, struct hero *hero, enum direction direction, bool pick_up);
/* Changes places with a monster that is next to the hero and means no harm. False if it cannot be moved. */
bool walk_past(struct game *game, struct hero *hero, struct character *monster);
bool walk_picks_up(const struct hero *hero);
/* Whether a step that the game chooses takes what lies there: not if the hero has left it before. */
bool walk_wants_item(const struct game *game, const struct hero *hero, struct point at);
/* Ends a command of many turns by saying what came into view, if anything did. */
void walk_report_sighting(struct game *game, struct hero *hero);

void walk_step(struct game *game, struct hero *hero);
void walk_step_over(struct game *game, struct hero *hero);
void walk_run(struct game *game, struct hero *hero);
void walk_fight(struct game *game, struct hero *hero);
void walk_search(struct game *game, struct hero *hero);
void walk_rest(struct game *game, struct hero *hero);
void walk_recover(struct game *game, struct hero *hero);
