/* The sockets that the server accepts connections on. */
#pragma once

#include <uv.h>

#include "host/env/config/settings.h"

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
    bool may_be_in_use; /* For a check beside the server that has the address. */
    void (*on_stream)(struct listener *listener, struct stream *accepted);
    void *owner;
};

struct listeners {
    int count;
    struct listener items[2 * MOST_LISTENERS];
};

/* Adds a listener like `model` for each address. Close them even if this fails. */
bool listeners_open(struct listeners *listeners, uv_loop_t *loop, const struct address_list *addresses,
                    const struct listener *model, struct problem *problem);
/* Prints "listening on ADDR" for each. */
void listeners_announce(const struct listeners *listeners);
void listeners_close(struct listeners *listeners);
