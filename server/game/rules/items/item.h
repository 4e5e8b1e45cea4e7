/* How items come to be, and cease to be. */
#pragma once

#include "game/model/state.h"

/* Every item but gold comes from one of these four and ends in item_destroy, which keeps the game's tally. */
struct item item_make(struct game *game, enum category category, int kind, int count);
/* As it would be found, with any pluses or curse. */
struct item item_roll(struct game *game, struct rng *rng, enum category category, int kind);
struct item item_roll_any(struct game *game, struct rng *rng);
/* By the name of a kind or of a category. False if there is none such. */
bool item_roll_named(struct game *game, struct rng *rng, const char *name, struct item *out);
void item_destroy(struct game *game, const struct item *item);

enum category item_roll_category(struct rng *rng);
struct item item_gold(int amount);
int item_roll_pile(struct rng *rng, int depth);
void item_list_destroy(struct game *game, struct item_list *list);
