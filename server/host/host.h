/* The server as a whole: one libuv loop, and all that lives on it. */
#pragma once

#include <uv.h>

#include "host/accounts/hasher.h"
#include "host/chores.h"
#include "host/config/settings.h"
#include "host/net/connection.h"
#include "host/net/listener.h"
#include "host/net/throttle.h"
#include "host/play/commit.h"
#include "host/play/dungeons.h"
#include "host/play/session.h"

enum { STOP_SIGNAL_COUNT = 2 };

struct host {
    uv_loop_t loop;
    struct connections connections;
    struct commit commit;
    struct sessions sessions;
    struct store *store;
    struct catalog *catalog;
    struct shared_dungeons dungeons;
    struct lobby *lobby; /* Only while somebody is in it. */
    SSL_CTX *tls;        /* NULL on a private server. */
    struct listeners listeners;
    struct hasher hasher;
    struct throttles throttles;
    struct chores chores;
    uv_signal_t stop_signals[STOP_SIGNAL_COUNT];
    bool is_stopping;
    struct settings settings;
};

/* Opens the store and starts listening. NULL if it cannot. */
struct host *host_new(const struct settings *settings, struct problem *problem);
/* Serves until it is stopped. */
void host_run(struct host *host);
/* Tells everyone, and saves every game. host_run returns when the last connection has closed. */
void host_stop(struct host *host);
void host_free(struct host *host);
