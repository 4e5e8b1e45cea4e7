/* Writes a party's game to the store: a snapshot while it goes on, and each hero's score at their end. */
#pragma once

#include "host/session/session.h"

/* True once the store has all of it. After a failure the party awaits a retry. */
bool saving_save(struct party *party);
/* The game needs neither a retry nor the journal any more. */
void saving_call_off(struct party *party);
/* Marks the save that has waited longest. Should it fail again it goes last, so that it holds up no other. */
void saving_retry_soon(struct sessions *sessions);
