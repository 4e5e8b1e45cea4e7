/* The three ways that a game ends, and its score. Only the first ending counts. */
#pragma once

#include "game/model/state.h"

/* `cause` reads like "killed by a bat". */
void ending_die(struct game *game, struct hero *hero, const char *cause);
void ending_quit(struct game *game, struct hero *hero);
void ending_win(struct game *game, struct hero *hero);
