/* Whether a server would start, found out without starting one. */
#pragma once

#include "host/env/config/settings.h"

/* Tries all that a start needs but the store, and leaves nothing behind. */
/* If all is well, it adds the settings and the tournaments to `report`, as they were understood. */
bool check_start(const struct settings *settings, struct buffer *report, struct problem *problem);
