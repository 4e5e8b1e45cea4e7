/* Panels that give the figures for a decision, as far as the hero knows them. The caller owns each. */
#pragma once

#include "game/model/state.h"

/* For the monster, item or terrain on a space; NULL if there is nothing to say. */
struct panel *cards_space(const struct game *game, const struct hero *hero, struct point at);
/* For an item of the pack, with what can be done with it. */
struct panel *cards_pack_item(const struct game *game, const struct hero *hero, const struct item *item);
struct panel *cards_hero(const struct game *game, const struct hero *hero);

/* How much of the text, up to a space, goes on a line of that width. */
int cards_line_length(const char *text, int width);
/* Broken into lines, so that a card stays narrow enough to stand beside what it tells of. */
void cards_add_prose(struct panel *panel, int style, const char *text);
/* How a fight with it would go, in a line. */
void cards_add_verdict(struct panel *panel, const struct game *game, const struct hero *hero,
                       const struct character *monster);
