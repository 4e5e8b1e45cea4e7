/* A server whose clocks a test moves on, by libfaketime, so that it need not wait for them. */
#pragma once

#include "tests/support/server.h"

enum { MINUTE_SECONDS = 60, HOUR_SECONDS = 60 * MINUTE_SECONDS, DAY_SECONDS = 24 * HOUR_SECONDS };

struct time_machine {
    struct server *server; /* Nobody on it is ever idle for too long. */
    const char *file;
    long offset;
    int64_t start; /* That noon, in Unix seconds. */
};

/* It starts at the next noon in UTC, and runs on from there. */
struct time_machine time_machine_start(void);
/* The settings, as for server_start, must turn off idle_seconds and hello_seconds. */
struct time_machine time_machine_start_with(const char *const *settings);
/* Returns once the timers that this makes due have run. */
void time_machine_skip(struct time_machine *machine, long seconds);
