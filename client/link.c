#include "client/link.h"

#include <openssl/ssl.h>

#include "common/memory.h"

/* A server that sends faster than it is read is made to wait, with room left for its largest message. */
enum { MOST_UNREAD_BYTES = 2 * REPLY_MAX_BYTES };

/* One connection. A stream calls back until it has closed, by when the link may have made another. */
struct call {
    struct link *link; /* NULL once the link has let go. */
    struct stream *stream;
};

static void let_go(struct link *link, void (*close_stream)(struct stream *))
{
    if (link->dial)
        dial_cancel(link->dial);
    if (link->call) {
        link->call->link = NULL;
        close_stream(link->call->stream);
    }
    SSL_free(link->session);
    link->dial = NULL;
    link->call = NULL;
    link->session = NULL;
    link->state = LINK_DOWN;
    uv_timer_stop(&link->watchdog);
}

/* The caller has said why. */
static void go_down(struct link *link)
{
    let_go(link, stream_close);
    trace_event(link->trace, "lost", link->why_down.text);
    uv_stop(link->watchdog.loop);
}

static void on_silence(uv_timer_t *timer)
{
    struct link *link = timer->data;
    if (link->state == LINK_UP && !link->pinged) {
        link->pinged = true;
        link_send(link, &(struct request){.type = REQUEST_PING});
        return;
    }
    problem_set(&link->why_down, "%s does not answer", link->address_text);
    go_down(link);
}

static void note_life(struct link *link)
{
    link->pinged = false;
    uv_timer_start(&link->watchdog, on_silence, link->timeout_milliseconds, link->timeout_milliseconds);
    uv_stop(link->watchdog.loop);
}

static void on_ready(void *owner)
{
    struct link *link = ((struct call *)owner)->link;
    link->state = LINK_UP;
    trace_event(link->trace, "connected", link->address_text);
    note_life(link);
}

static void on_data(void *owner, struct bytes bytes)
{
    struct call *call = owner;
    inbox_add(&call->link->inbox, bytes);
    inbox_keep(&call->link->inbox);
    stream_pause(call->stream, call->link->inbox.unread.size > MOST_UNREAD_BYTES);
    note_life(call->link);
}

static void on_ended(struct link *link, const char *error)
{
    if (link->state == LINK_OPENING)
        problem_set(&link->why_down, "cannot agree on TLS with %s: %s", link->address_text,
                    error ? error : "it closed the connection");
    else if (error)
        problem_set(&link->why_down, "lost the connection to %s: %s", link->address_text, error);
    else
        problem_set(&link->why_down, "%s closed the connection", link->address_text);
    link->call = NULL;
    go_down(link);
}

static void on_closed(void *owner, const char *error)
{
    struct call *call = owner;
    if (call->link)
        on_ended(call->link, error);
    free(call);
}

static const struct stream_events events = {.on_secured = on_ready, .on_data = on_data, .on_closed = on_closed};

static void on_dialled(void *owner, struct stream *stream, int error)
{
    struct link *link = owner;
    link->dial = NULL;
    if (!stream) {
        dial_explain(&link->address, error, &link->why_down);
        go_down(link);
        return;
    }
    link->never_connected = false;
    link->call = memory_alloc(sizeof *link->call);
    *link->call = (struct call){link, stream};
    stream_start(stream, &events, link->call);
    if (link->session)
        stream_begin_tls(stream, link->session);
    else
        on_ready(link->call);
    link->session = NULL;
}

void link_init(struct link *link, uv_loop_t *loop, const struct address *address, uint64_t timeout_milliseconds,
               struct trace *trace)
{
    *link = (struct link){
        .address = *address, .timeout_milliseconds = timeout_milliseconds, .trace = trace, .unpacker = unpacker_new()};
    address_format(address, link->address_text);
    uv_timer_init(loop, &link->watchdog);
    link->watchdog.data = link;
}

void link_open(struct link *link, SSL *session)
{
    link_close(link);
    link->state = LINK_OPENING;
    link->unintelligible = false;
    link->never_connected = true;
    link->pings_unanswered = 0;
    link->session = session;
    link->dial = dial_start(link->watchdog.loop, &link->address, on_dialled, link);
    uv_update_time(link->watchdog.loop);
    uv_timer_start(&link->watchdog, on_silence, link->timeout_milliseconds, 0);
}

void link_close(struct link *link)
{
    let_go(link, link->state == LINK_UP ? stream_finish : stream_close);
    inbox_free(&link->inbox);
}

void link_free(struct link *link)
{
    link_close(link);
    unpacker_free(link->unpacker);
    uv_close((uv_handle_t *)&link->watchdog, NULL);
}

SSL *link_session(const struct link *link)
{
    return stream_ssl(link->call->stream);
}

void link_send(struct link *link, const struct request *request)
{
    if (link->state != LINK_UP)
        return;
    struct buffer encoded = {0};
    request_encode(&encoded, request);
    trace_message(link->trace, "sent", buffer_bytes(&encoded));
    stream_write(link->call->stream, buffer_bytes(&encoded));
    link->pings_unanswered += request->type == REQUEST_PING;
    buffer_free(&encoded);
}

void link_reject(struct link *link, const char *what)
{
    problem_set(&link->why_down, "%s does not speak Yendor's protocol: %s", link->address_text, what);
    link->unintelligible = true;
    inbox_free(&link->inbox);
    go_down(link);
}

bool link_next(struct link *link, struct message *out)
{
    switch (inbox_next(&link->inbox, link->unpacker, REPLY_LIMITS, out)) {
    case SCAN_COMPLETE: trace_message(link->trace, "received", out->bytes); return true;
    case SCAN_MALFORMED: link_reject(link, "it sent something that is not a message"); break;
    case SCAN_TOO_LARGE: link_reject(link, "it sent a message that is too large"); break;
    case SCAN_TOO_DEEP: link_reject(link, "it sent a message that is nested too deeply"); break;
    case SCAN_INCOMPLETE:
        if (link->call)
            stream_pause(link->call->stream, false);
        break;
    }
    return false;
}
