/* A finished game as a page of plain text to share, or as parts of a panel. */
#pragma once

#include "store/parties.h"

/* `last` is the game's last Screen, whose panel has the pack. */
void summary_write(struct buffer *out, struct store *store, const struct game_record *record,
                   const struct screen *last);

/* Who, where, when and how long. A sealed game's seed is withheld. */
void summary_add_facts(struct panel *panel, struct store *store, const struct game_record *record);
/* The last Screen's panel, which may be NULL, up to its first empty line (the tombstone), and from there on. */
void summary_add_head(struct panel *panel, const struct panel *last);
void summary_add_rest(struct panel *panel, const struct panel *last);
