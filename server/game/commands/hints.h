/* Advice for a first game, each piece given once, when it first applies. */
#pragma once

#include "game/model/state.h"

/* For `hero->hints`. */
unsigned hints_for_newcomer(void);
/* Each hero of a party gets these, newcomer or not. */
unsigned hints_for_party(void);
/* Gives at most one. */
void hints_give(const struct game *game, struct hero *hero);
