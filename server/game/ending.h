/* The three ways that a game ends, and its score. Only the first ending counts. */
#pragma once

#include "game/state.h"

/* `cause` reads like "killed by a bat". */
void ending_die(struct game *game, const char *cause);
void ending_quit(struct game *game);
void ending_win(struct game *game);

/* What the item fetches when the hero has escaped with it. */
int64_t ending_price(const struct game *game, const struct item *item);
