/* The help and the legend, which are made from the tables. */
#pragma once

#include "game/model/state.h"

struct panel *help_panel(const struct game *game, const struct hero *hero);
/* The commands that have a plain key, as lines to choose from. */
struct panel *help_menu_panel(const struct game *game, const struct hero *hero);
struct panel *help_legend_panel(const struct game *game, const struct hero *hero);
/* Takes a glyph as it is drawn or in its ASCII form, and a monster's letter in either case. */
bool help_explain_glyph(uint32_t code_point, struct phrase *out);
