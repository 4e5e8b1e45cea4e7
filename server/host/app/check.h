/* Whether a server would start, found out without starting one. */
#pragma once

#include "host/env/config/settings.h"

/* Tries all that a start needs but the store, and leaves nothing behind. */
bool check_start(const struct settings *settings, struct problem *problem);
