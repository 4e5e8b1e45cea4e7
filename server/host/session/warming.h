#pragma once

#include "host/session/session.h"

/* Fetches into the cache what its player's key will need; see memory_warm. */
void session_warm(const struct session *session, int round);
