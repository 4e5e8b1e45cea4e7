/* The glyph that each thing and each space shows. */
#pragma once

#include "game/model/state.h"

/* Each seat has its colour, the same on every Screen. */
struct glyph appearance_of_hero(const struct game *game, const struct hero *hero);

/* The kind that the hero takes it for, which hallucination changes every turn. It may be just "something". */
const struct monster_kind *appearance_of_monster(const struct game *game, const struct hero *hero,
                                                 const struct character *monster);
/* Whether it is taken for what it is: not if it is only felt, or has been seen only through a hallucination. */
bool appearance_is_true(const struct game *game, const struct hero *hero, const struct character *monster);
/* Of one that the hero knows to be a monster. */
struct glyph appearance_of_known_monster(const struct game *game, const struct hero *hero,
                                         const struct character *monster);
/* Whether the hero's map shows remembered things. */
bool appearance_draws_memory(const struct game *game, const struct hero *hero);
/* As the hero knows it, whatever it looks like just now. */
struct glyph appearance_of_known_item(const struct game *game, const struct item *item);
struct glyph appearance_of_item(const struct game *game, const struct hero *hero, const struct item *item);
struct glyph appearance_of_space(const struct game *game, const struct hero *hero, struct point at);
