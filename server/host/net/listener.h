/* The sockets that the server accepts connections on. */
#pragma once

#include <uv.h>

#include "host/config/settings.h"

struct host;
struct service;
struct stream;

struct listener {
    union {
        uv_handle_t handle;
        uv_stream_t socket;
        uv_tcp_t tcp;
        uv_pipe_t pipe;
    };
    struct address address; /* With the real port, if 0 was asked for. */
    bool is_gateway;
    struct service *service; /* NULL for one that serves games. */
};

struct listeners {
    int count;
    struct listener items[2 * MOST_LISTENERS];
};

/* Starts one listener, which is closed through its handle even if this fails. */
bool listener_open(struct listener *listener, uv_loop_t *loop, const struct address *address, bool ipv6_only,
                   uv_connection_cb on_connection, struct problem *problem);
/* Takes the connection that is waiting, as a stream to start; NULL if it has gone. */
struct stream *listener_accept(struct listener *listener);

/* Those of the settings. */
bool listeners_open(struct host *host, struct problem *problem);
/* Prints "listening on ADDR" for each. */
void listeners_announce(const struct listeners *listeners);
void listeners_close(struct listeners *listeners);
