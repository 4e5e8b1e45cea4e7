/* The help and the legend, which are made from the tables. */
#pragma once

#include "game/state.h"

struct panel *help_panel(const struct game *game);
struct panel *help_legend_panel(const struct game *game);
/* Takes a glyph as it is drawn or in its ASCII form, and a monster's letter in either case. */
bool help_explain_glyph(uint32_t code_point, struct phrase *out);
