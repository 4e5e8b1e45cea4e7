/* The hero's pack, kept in the order of its letters, and what of it is in use. */
#pragma once

#include "game/state.h"

enum { PACK_SIZE = 26 };

/* NULL if nothing has that letter. */
struct item *pack_find(const struct game *game, char letter);
struct item *pack_find_chord(const struct game *game, struct chord chord);
bool pack_has_amulet(const struct game *game);
bool pack_has_room_for(const struct game *game, const struct item *item);
/* There is room for it. Returns it, or the stack that it joined. It gets its old letter back if that is free. */
struct item *pack_add(struct game *game, struct item item);
/* Takes so many from a stack. The last one goes out of use. */
struct item pack_take(struct game *game, struct item *item, int count);
/* Takes one and destroys it. What is returned is only a record of it. */
struct item pack_use_up(struct game *game, struct item *item);

static inline struct item *pack_equipped(const struct game *game, enum slot slot)
{
    return game->player.equipment[slot] ? pack_find(game, game->player.equipment[slot]) : NULL;
}

/* SLOT_COUNT if it is not in use. */
enum slot pack_slot_of(const struct game *game, const struct item *item);
bool pack_slot_takes(enum slot slot, const struct item *item);
