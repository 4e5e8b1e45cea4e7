/* The server as a whole: one libuv loop, and all that lives on it. Only this folder sees it. */
#pragma once

#include "host/admin/admin.h"
#include "host/app/commit.h"
#include "host/app/housekeeping.h"
#include "host/app/reload.h"
#include "host/env/config/sources.h"
#include "host/live/room.h"
#include "host/net/sockets.h"
#include "host/web/http.h"

enum { CAUGHT_SIGNAL_COUNT = 3 };

struct host {
    struct commit commit;
    struct peers peers;
    struct live_rooms rooms;
    struct env env;
    struct sockets sockets;
    struct admin admin;
    struct http http;
    struct http_port monitor, site;
    char site_key[33]; /* What /ws and /api/ ask for, on a port that a private server has opened; else empty. */
    struct housekeeping housekeeping;
    struct reload reload;
    uv_signal_t signals[CAUGHT_SIGNAL_COUNT];
    const struct sources *sources;
};

/* Opens the store and starts listening. NULL if it cannot. `sources` must outlive it. */
struct host *host_new(const struct settings *settings, const struct sources *sources, struct problem *problem);
/* Serves until it is stopped. */
void host_run(struct host *host);
/* Has everyone told, and every game saved. host_run returns when the last connection has closed. */
void host_stop(struct host *host);
void host_free(struct host *host);

/* Steps of a start that a reload takes again. */
bool host_limit_store(struct host *host, const struct settings *settings, struct problem *problem);
void host_fit_descriptors(struct host *host);
