/* What terrain does to those who walk on it, and how it changes: water, chasms, fire, braziers and locked doors. */
#pragma once

#include "game/model/state.h"

/* A character has stepped onto its space, or come down on it. Returns whether the step costs it another turn. */
bool ground_meet(struct game *game, struct character *who);
/* Once a turn for each character: it burns, or falls if it is no longer aloft. */
void ground_upkeep(struct game *game, struct character *who);

/* Sets a character alight, unless it is proof against that or in water. */
void ground_ignite(struct game *game, struct character *who);
/* Sets a space on fire, if it burns. */
void ground_kindle(struct game *game, struct point at);
/* Once a turn: fires spread, and go out. */
void ground_spread_fire(struct game *game);
/* Tips over the brazier that is next to the hero in that direction. */
void ground_spill_brazier(struct game *game, struct hero *hero, enum direction direction);
/* Works out afresh where braziers and fires shine, after a change to that area. */
void ground_cast_glow(struct game *game, struct rect changed);
/* Opens the doors beside the hero to which the key is held. */
void ground_unlock(struct game *game, struct hero *hero);
