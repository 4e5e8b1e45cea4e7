/* Writes a session's game to the store: a snapshot while it goes on, and its score once it has ended. */
#pragma once

#include "host/session/session.h"

/* True once the store has all of it. After a failure the session awaits a retry. */
bool saving_save(struct session *session);
/* The same for a session whose keys are known to be in the journal, though its frames have not left yet. */
bool saving_write(struct session *session);
/* The game needs neither a retry nor the journal any more. */
void saving_call_off(struct session *session);
/* Marks the save that has waited longest. Should it fail again it goes last, so that it holds up no other. */
void saving_retry_soon(struct sessions *sessions);
