/* How the kinds of item come to be known. What one hero learns, all do. */
#pragma once

#include "game/model/state.h"

void identify_shuffle_looks(struct game *game);

/* Makes the kind known, and says so if it was not. */
void identify_kind(struct game *game, struct hero *hero, const struct item *item);
/* The same, if the kind's rule says that using it teaches it. */
void identify_by_use(struct game *game, struct hero *hero, const struct item *item, bool noticed);
/* Makes known both the kind and this item, without a word. */
void identify_item(struct game *game, struct item *item);
/* "" takes a nickname away. */
void identify_set_nickname(struct game *game, const struct item *item, const char *nickname);
