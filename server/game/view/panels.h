/* The panels that commands and prompts open. The caller owns each. */
#pragma once

#include "game/model/state.h"

struct panel *panels_pack(const struct game *game, const struct hero *hero);
/* The items that the open prompt accepts. */
struct panel *panels_offer(const struct game *game, const struct hero *hero);
/* The stairs and the items that have been seen, a letter each. */
enum { PANELS_MOST_PLACES = 26 };
struct panel *panels_places(const struct game *game, const struct hero *hero);
struct panel *panels_discoveries(const struct game *game, const struct hero *hero);
struct panel *panels_messages(const struct game *game, const struct hero *hero);
struct panel *panels_options(const struct game *game, const struct hero *hero);
struct panel *panels_wizard_menu(const struct game *game, const struct hero *hero);
struct panel *panels_ending(const struct game *game, const struct hero *hero);

/* The option that has this letter in its panel, or 0. */
unsigned panels_option_for(struct chord chord);
