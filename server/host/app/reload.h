/* Taking on new settings, plans and certificate while games go on. */
#pragma once

#include "common/text.h"

struct host;

/* Takes all of them or, if any is wrong, none, and logs which. Adds to `need_restart` the names of changed keys that it
 * cannot apply. The xlogfile and the livelog are opened anew either way. */
bool reload(struct host *host, struct buffer *need_restart, struct problem *problem);
