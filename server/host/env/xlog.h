/* Lines for the xlogfile and the livelog, in NetHack's form, so that its scoreboards and announcers can read them.
 * No line holds a seed. */
#pragma once

#include "game/game.h"
#include "host/env/xlog_files.h"
#include "store/record.h"

/* Writes the line for a game whose record has its ending. */
void xlog_game_ended(struct xlog_files *xlog_files, const struct game_record *record,
                     const struct game_summary *summary);

/* Queues a line for what the game's last key achieved. Flush the livelog once that key is stored, and do
 * not call this for keys that are played again after a crash: then no event is told twice. */
void xlog_note_milestone(struct xlog_files *xlog_files, const struct game_record *record, const struct game *game,
                         const char *milestone);
