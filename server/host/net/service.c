#include "host/net/service.h"

#include <stdlib.h>

#include "common/memory.h"

static void on_caller_data(void *owner, struct bytes bytes)
{
    struct caller *caller = owner;
    if (caller->has_asked)
        return;
    buffer_add(&caller->request, bytes.data, bytes.size);
    caller->has_asked = caller->service->events->on_request(caller);
}

static void on_caller_closed(void *owner, const char *error)
{
    (void)error;
    struct caller *caller = owner;
    struct service *service = caller->service;
    if (service->events->on_gone)
        service->events->on_gone(caller);
    TAILQ_REMOVE(&service->callers, caller, link);
    buffer_free(&caller->request);
    free(caller);
}

static void hang_up(struct caller *caller)
{
    caller->is_closing = true;
    stream_close(caller->stream);
}

/* The newest has asked nothing yet, so there is always one to choose. */
static void keep_within_bound(struct service *service)
{
    int count = 0;
    struct caller *oldest_silent = NULL;
    for (struct caller *each = TAILQ_FIRST(&service->callers); each; each = TAILQ_NEXT(each, link)) {
        count += !each->is_closing;
        if (!oldest_silent && !each->is_closing && !each->has_asked)
            oldest_silent = each;
    }
    if (count > MOST_CALLERS && oldest_silent)
        hang_up(oldest_silent);
}

static void on_caller(struct listener *listener, struct stream *stream)
{
    static const struct stream_events events = {.on_data = on_caller_data, .on_closed = on_caller_closed};
    struct caller *caller = memory_alloc(sizeof *caller);
    *caller = (struct caller){.service = listener->owner, .stream = stream};
    TAILQ_INSERT_TAIL(&caller->service->callers, caller, link);
    stream_start(stream, &events, caller);
    keep_within_bound(caller->service);
}

bool service_open(struct service *service, uv_loop_t *loop, const struct address_list *addresses,
                  const struct service_events *events, struct problem *problem)
{
    service->events = events;
    TAILQ_INIT(&service->callers);
    return listeners_open(&service->listeners, loop, addresses,
                          &(struct listener){.on_stream = on_caller, .owner = service}, problem);
}

void service_close(struct service *service)
{
    listeners_close(&service->listeners);
    for (struct caller *each = TAILQ_FIRST(&service->callers); each; each = TAILQ_NEXT(each, link))
        hang_up(each);
}
