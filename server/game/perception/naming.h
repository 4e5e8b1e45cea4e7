/* What a hero calls characters and items. */
#pragma once

#include "game/model/state.h"

/* "you", another hero's name, "the bat", or "something" that the hero cannot see. */
struct phrase naming_character(const struct game *game, const struct hero *hero, const struct character *who);
/* The same, with the side from which an unseen one comes. */
struct phrase naming_attacker(const struct game *game, const struct hero *hero, const struct character *monster);
/* "a bat", or "something". */
struct phrase naming_monster(const struct game *game, const struct hero *hero, const struct character *monster);

/* As the hero knows it: "2 smoky potions", "a +1,+1 mace". */
struct phrase naming_item(const struct game *game, const struct item *item);
/* With nothing held back. */
struct phrase naming_revealed(const struct game *game, const struct item *item);
/* One of its kind, with no pluses or charges. */
struct phrase naming_kind(const struct game *game, const struct item *item);
/* "c) a +1,+1 mace (wielded)". */
struct phrase naming_in_pack(const struct game *game, const struct hero *hero, const struct item *item);
/* What the hero knows it to be good for, as a sentence. */
struct phrase naming_use(const struct game *game, const struct item *item);
