/* The server as a whole: one libuv loop, and all that lives on it. */
#pragma once

#include <uv.h>

#include "host/accounts/hasher.h"
#include "host/admin/admin.h"
#include "host/chores.h"
#include "host/config/sources.h"
#include "host/net/admission.h"
#include "host/net/connection.h"
#include "host/net/limits.h"
#include "host/net/listener.h"
#include "host/net/throttle.h"
#include "host/observe/feeds.h"
#include "host/observe/metrics.h"
#include "host/plans/catalog.h"
#include "host/play/commit.h"
#include "host/play/dungeons.h"
#include "host/play/session.h"

enum { CAUGHT_SIGNAL_COUNT = 3 };

struct host {
    uv_loop_t loop;
    struct connections connections;
    struct metrics metrics;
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
    struct admission admission;
    struct feeds feeds;
    struct admin admin;
    struct service monitor;
    struct chores chores;
    uv_signal_t signals[CAUGHT_SIGNAL_COUNT];
    bool is_stopping;
    const struct sources *sources;
    struct settings settings;
};

/* Opens the store and starts listening. NULL if it cannot. `sources` must outlive it. */
struct host *host_new(const struct settings *settings, const struct sources *sources, struct problem *problem);
/* Serves until it is stopped. */
void host_run(struct host *host);
/* Tells everyone, and saves every game. host_run returns when the last connection has closed. */
void host_stop(struct host *host);
void host_free(struct host *host);

/* Steps of a start that a reload takes again. */
bool host_load_dungeons(const struct settings *settings, struct catalog **out, struct problem *problem);
bool host_limit_store(struct host *host, const struct settings *settings, struct problem *problem);
