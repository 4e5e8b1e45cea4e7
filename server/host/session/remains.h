/* Graves, between the store and the games that leave and find them. Only an ordinary game does either: one that is
 * played alone, with no chosen seed, tournament or wizard. */
#pragma once

#include "host/session/session.h"

/* For a game that is about to be made. Returns how many. */
int remains_choose(const struct env *env, const struct game_record *record, const struct dungeon *dungeon,
                   struct remains out[DUNGEON_DEPTH]);
/* These two go in the group that ends a game: the first for the graves that it reached, and the second once its record
 * is finished. */
void remains_use_up(const struct session *session);
void remains_bury(const struct session *session);
/* Brings the names on the graves of this level and those beside it up to date with renamed and deleted accounts. For a
 * game that is being loaded, and then each second. */
void remains_check_names(struct session *session);
