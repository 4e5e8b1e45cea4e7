/* A finished game as a page of plain text, to share. */
#pragma once

#include "store/record.h"

/* `last` is the game's last Screen, whose panel has the pack. */
void summary_write(struct buffer *out, const struct game_record *record, const struct screen *last);
