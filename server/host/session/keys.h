/* Keeps the promise that a turn anyone has seen is never lost.
 *
 * A key is played at once, but its frame waits. The keys since the last commit go into the journal in one append, and
 * only then do their frames leave. If the append fails, play is paused: the frames go on waiting, and no more keys are
 * taken until it has succeeded. */
#pragma once

#include "host/session/session.h"

/* Plays a key or an event, and queues it for the journal. No key is played while play is paused. */
enum game_reply session_press(struct session *session, struct chord chord, bool is_void);

/* For the commit: appends the queued keys and has their frames shown, or else pauses play. */
void sessions_store_keys(struct sessions *sessions);
/* The same in a later step of the commit, if that has pressed events in this party and play is not paused. */
void party_store_keys(struct party *party);

/* Has the game that has held on to the journal longest saved, if that is too long. Returns whether it did. */
bool sessions_save_oldest(struct sessions *sessions);
void sessions_trim_journal(struct sessions *sessions);
