/* Scrolls. */
#pragma once

#include "game/state.h"

extern const struct item_kind scroll_kinds[SCROLL_COUNT];

/* Applies a scroll that has been used up, and teaches its kind if the effect shows. */
void scroll_take_effect(struct game *game, const struct item *scroll);
/* The effect of the scroll of light, which the wand shares. */
bool scroll_cast_light(struct game *game);
