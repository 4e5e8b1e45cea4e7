/* A side door for the host's own programs, where each caller asks one thing and gets one answer. */
#pragma once

#include <sys/queue.h>

#include "common/net/stream.h"
#include "host/net/listener.h"

/* One more takes the place of the oldest that has asked nothing, so stalled callers cannot block the door. */
enum { MOST_CALLERS = 6 };

struct caller {
    struct service *service;
    struct stream *stream;
    struct buffer request;
    bool has_asked, is_closing;
    TAILQ_ENTRY(caller) link;
};

struct service_events {
    /* Returns false while `caller->request` is not whole. It must give up on one that grows too long. */
    bool (*on_request)(struct caller *caller);
    /* May be NULL. */
    void (*on_gone)(struct caller *caller);
};

/* Zeroed is closed. */
struct service {
    const struct service_events *events;
    struct listeners listeners;
    TAILQ_HEAD(, caller) callers;
};

/* Close it even if this fails. */
bool service_open(struct service *service, uv_loop_t *loop, const struct address_list *addresses,
                  const struct service_events *events, struct problem *problem);
/* Also hangs up on its callers. */
void service_close(struct service *service);
