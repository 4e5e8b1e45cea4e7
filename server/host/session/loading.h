/* Brings a saved game back: its snapshot, and then any keys that a crash left after it. */
#pragma once

#include "host/session/session.h"

/* Loads the save that this row keeps into its party, which has no game. A damaged one is set aside, and refused.
 * `warning` is set if the player should be told that keys were lost, and is otherwise left. */
bool loading_load(struct party *party, int64_t keeper, struct problem *warning, struct refusal *refusal);

/* Plays a save's tail and saves it again, with nobody waiting. False if it was left for its player's return, as is one
 * that is cut short or ends the game, unless this is the `last_chance` to play it. */
bool loading_recover(struct sessions *sessions, const struct game_record *record, bool last_chance);
/* Does so for every save, as a last chance. False if the store failed. */
bool loading_fold_all(struct sessions *sessions, struct problem *problem);
