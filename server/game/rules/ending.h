/* The three ways that a game ends, and its score. Only the first ending counts.
 *
 * A party goes on while any of it lives. Those who are in it at the end share one outcome and one score. */
#pragma once

#include "game/model/state.h"

/* `cause` reads like "killed by a bat". */
void ending_die(struct game *game, struct hero *hero, const char *cause);
void ending_quit(struct game *game, struct hero *hero);
/* All who are left quit together. */
void ending_abandon(struct game *game);
void ending_win(struct game *game);
