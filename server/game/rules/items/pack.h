/* Putting things in a hero's pack, and taking them out. */
#pragma once

#include "game/model/state.h"

/* There is room for it. Returns it, or the stack that it joined. It gets its old letter back if that is free. */
struct item *pack_add(struct game *game, struct hero *hero, struct item item);
/* Takes so many from a stack. The last one goes out of use. */
struct item pack_take(struct game *game, struct hero *hero, struct item *item, int count);
/* Takes one and destroys it. What is returned is only a record of it. */
struct item pack_use_up(struct game *game, struct hero *hero, struct item *item);
