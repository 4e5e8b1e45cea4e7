/* The glyph that each thing and each space shows. */
#pragma once

#include "game/model/state.h"

#define APPEARANCE_OF_HERO glyph_make('@', COLOUR_YELLOW)

/* The kind that the hero takes it for, which hallucination changes every turn. */
const struct monster_kind *appearance_of_monster(const struct game *game, const struct hero *hero,
                                                 const struct character *monster);
/* The same for the category of what lies, or seems to lie, on a space. */
enum category appearance_of_category(const struct game *game, const struct hero *hero, struct point at,
                                     enum category category);
struct glyph appearance_of_item(const struct game *game, const struct hero *hero, const struct item *item);
struct glyph appearance_of_space(const struct game *game, const struct hero *hero, struct point at);
