/* Writes a session's game to the store: a snapshot while it goes on, and its score once it has ended. */
#pragma once

#include "host/play/session.h"
#include "store/saves.h"

/* True once the store has all of it. After a failure it is tried again each second. */
bool saving_save(struct session *session);
/* The same for a session whose keys are known to be in the journal, though its frames have not left yet. */
bool saving_write(struct session *session);
void saving_call_off(struct session *session);
