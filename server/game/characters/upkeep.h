/* What every turn does to the hero: timers, healing, hunger and rings. */
#pragma once

#include "game/state.h"

enum { STOMACH_AT_START = 1300, STOMACH_SIZE = 2000 };

enum hunger { HUNGER_FED, HUNGER_HUNGRY, HUNGER_WEAK, HUNGER_FAINT, HUNGER_COUNT };

void upkeep_hero(struct game *game);
enum hunger upkeep_hunger(const struct game *game);
