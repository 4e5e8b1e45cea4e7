#include "host/net/service.h"

#include "common/memory.h"
#include "host/host.h"

static void on_caller_data(void *owner, struct bytes bytes)
{
    struct caller *caller = owner;
    if (caller->has_asked)
        return;
    buffer_add(&caller->request, bytes.data, bytes.size);
    caller->has_asked = caller->service->events->on_request(caller->service->host, caller);
}

static void on_caller_closed(void *owner, const char *error)
{
    (void)error;
    struct caller *caller = owner;
    struct service *service = caller->service;
    if (service->events->on_gone)
        service->events->on_gone(service->host, caller);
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

static void on_caller(uv_stream_t *socket, int status)
{
    static const struct stream_events events = {.on_data = on_caller_data, .on_closed = on_caller_closed};
    struct listener *listener = socket->data;
    struct stream *stream = status == 0 ? listener_accept(listener) : NULL;
    if (!stream)
        return;
    struct caller *caller = memory_alloc(sizeof *caller);
    *caller = (struct caller){.service = listener->service, .stream = stream};
    TAILQ_INSERT_TAIL(&caller->service->callers, caller, link);
    stream_start(stream, &events, caller);
    keep_within_bound(caller->service);
}

bool service_open(struct service *service, struct host *host, const struct address_list *addresses,
                  const struct service_events *events, struct problem *problem)
{
    service->host = host;
    service->events = events;
    TAILQ_INIT(&service->callers);
    for (int i = 0; i < addresses->count; i++) {
        struct listener *listener = &service->listeners.items[service->listeners.count++];
        listener->service = service;
        if (!listener_open(listener, &host->loop, &addresses->items[i], false, on_caller, problem))
            return false;
    }
    return true;
}

void service_close(struct service *service)
{
    listeners_close(&service->listeners);
    for (struct caller *each = TAILQ_FIRST(&service->callers); each; each = TAILQ_NEXT(each, link))
        hang_up(each);
}
