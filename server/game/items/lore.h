/* The looks that each game gives to potions, scrolls, rings and wands, and what the hero has learnt of them. */
#pragma once

#include "game/state.h"

void lore_shuffle(struct game *game);
void lore_free(struct game *game);

/* A kind that has no disguise is always known. */
bool lore_knows_kind(const struct game *game, const struct item *item);
/* Whether identifying it would tell nothing new. */
bool lore_knows_item(const struct game *game, const struct item *item);
/* Makes the kind known, and says so if it was not. */
void lore_learn(struct game *game, const struct item *item);
/* The same, if the kind's rule says that using it teaches it. */
void lore_learn_by_use(struct game *game, const struct item *item, bool noticed);
/* Makes known both the kind and this item, without a word. */
void lore_identify(struct game *game, struct item *item);
/* "" takes a nickname away. */
void lore_set_nickname(struct game *game, const struct item *item, const char *nickname);

/* "smoky", "agate", or a scroll's title. */
struct phrase lore_look(const struct game *game, const struct item *item);
bool lore_is_staff(const struct game *game, const struct item *item);
