/* A real yendord for one test, on a free loopback port, with a data folder of its own. */
#pragma once

#include "tests/support/process.h"

struct server {
    struct process *process;
    const char *data;
    const char *address; /* As "127.0.0.1:40123"; the same after a restart. */
    const char *const *settings;
};

/* Starts with auth=none, wizard=yes and no limit on keys a second; then come `settings` (each KEY=VALUE), which may be
 * NULL. If it is still running when the test ends, it has to stop cleanly. */
struct server *server_start(const char *const *settings);
/* The same, on data that is there already. */
struct server *server_start_in(const char *data, const char *const *settings);

/* With SIGTERM; fails the test unless it exits with 0, which a sanitizer's report prevents. */
void server_stop(struct server *server);
void server_kill(struct server *server);
/* After either of those. */
void server_restart(struct server *server);

/* Has the next key fail to be stored. It logs in two players of its own. */
void server_fill_disk(const struct server *server);
void server_free_disk(const struct server *server);

const char *server_log(const struct server *server);
/* HOST:PORT of its web listener. */
const char *server_web_address(const struct server *server);
/* Waits until the log has this in it. */
void server_await_log(const struct server *server, const char *part);
