/* What the rules cannot know of a party, since they have no clock and no sockets: whose player is there, and who has
 * kept the others waiting for too long. Both reach the game as events, which are journaled like keys. */
#pragma once

#include "host/session/session.h"

/* Within the commit, when a player has come or gone: takes each hero who has no player off the map, and brings back the
 * one whose player is `arriving`, which may be NULL. Unless play is paused, the party is then settled again. */
void attendance_call_roll(struct party *party, struct session *arriving);

/* After a step of a party of several, by that seat: starts and ends the waits for its heroes. */
void attendance_follow_step(struct party *party, int seat, struct chord chord);
void attendance_end_wait(struct session *session);

/* The loop's time at which the first wait runs out; 0 if there is none. */
uint64_t attendance_next_deadline(const struct sessions *sessions);
/* For the commit, before it stores the keys: passes for the heroes whose time is up. */
void attendance_pass_laggards(struct sessions *sessions);
