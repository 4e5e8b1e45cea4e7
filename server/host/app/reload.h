/* Taking on new settings, plans and certificate while games go on: all of them or, if any is wrong, none. The xlogfile
 * and the livelog are opened anew either way. Plans can take seconds to verify, so that is done off the loop. */
#pragma once

#include "host/env/env.h"

struct host;

/* Zeroed is idle. */
struct reload {
    uv_work_t work;
    bool is_running;
    struct settings settings;
    struct catalog *catalog;
    struct buffer need_restart; /* The names of changed keys that only a restart can apply. */
    struct problem problem;
};

/* For the commit: starts one if it is wanted and none is running. */
void reload_if_wanted(struct host *host);
