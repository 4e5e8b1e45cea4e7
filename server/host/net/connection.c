#include "host/net/connection.h"

#include <netinet/tcp.h>

#include "common/memory.h"
#include "host/clock.h"
#include "host/host.h"
#include "host/log.h"
#include "host/net/send.h"
#include "host/requests.h"

enum {
    /* How long one connection is served before the others have their turn. */
    TURN_NANOSECONDS = 200 * 1000,
    RATE_CHECK_MILLISECONDS = 10,
    /* Left alone, the kernel would queue megabytes for a peer that never reads. */
    KERNEL_SEND_BYTES = 32 * 1024,
    /* Keep-alive finds a dead link only while nothing is being sent; this finds it otherwise. */
    UNACKNOWLEDGED_MILLISECONDS = 45 * SECOND,
};

static void serve(struct connection *connection);

static struct connection_list *list_for(struct connections *connections, enum hold hold)
{
    if (hold == HOLD_FOR_TURN)
        return &connections->awaiting_turn;
    return hold == HOLD_FOR_RATE ? &connections->awaiting_rate : NULL;
}

static void release(struct connection *connection)
{
    struct connection_list *list = list_for(&connection->host->connections, connection->hold);
    if (list)
        TAILQ_REMOVE(list, connection, hold_link);
    connection->hold = HOLD_NONE;
}

/* Serves those that are in the list now; any that are held again join the end of it. Returns whether any are left. */
static bool serve_held(struct connection_list *list)
{
    size_t count = 0;
    for (struct connection *held = TAILQ_FIRST(list); held; held = TAILQ_NEXT(held, hold_link))
        count++;
    for (struct connection *first; count > 0 && (first = TAILQ_FIRST(list)); count--) {
        release(first);
        serve(first);
    }
    return !TAILQ_EMPTY(list);
}

static void on_next_pass(uv_idle_t *idle)
{
    struct host *host = idle->loop->data;
    if (!serve_held(&host->connections.awaiting_turn))
        uv_idle_stop(idle);
}

static void on_rate_timer(uv_timer_t *timer)
{
    struct host *host = timer->loop->data;
    if (!serve_held(&host->connections.awaiting_rate))
        uv_timer_stop(timer);
}

static void hold(struct connection *connection, enum hold reason)
{
    struct connections *connections = &connection->host->connections;
    struct connection_list *list = list_for(connections, reason);
    release(connection);
    connection->hold = reason;
    if (list)
        TAILQ_INSERT_TAIL(list, connection, hold_link);
    if (reason == HOLD_FOR_TURN)
        uv_idle_start(&connections->next_pass, on_next_pass);
    if (reason == HOLD_FOR_RATE && !uv_is_active((uv_handle_t *)&connections->rate_timer))
        uv_timer_start(&connections->rate_timer, on_rate_timer, RATE_CHECK_MILLISECONDS, RATE_CHECK_MILLISECONDS);
}

static struct rate request_rate(const struct connection *connection)
{
    return (struct rate){connection->host->settings.keys_per_second, SECOND};
}

static enum hold reason_to_hold(const struct connection *connection, uint64_t turn_ends)
{
    /* Twice the bound on frames, so that the keys of a player who has fallen behind are still played. */
    if (stream_unsent(connection->stream) > 2 * (size_t)connection->host->settings.max_queued_bytes)
        return HOLD_FOR_OUTPUT;
    if (bucket_wait(&connection->requests, request_rate(connection), uv_now(&connection->host->loop)) > 0)
        return HOLD_FOR_RATE;
    return turn_ends && uv_hrtime() > turn_ends ? HOLD_FOR_TURN : HOLD_NONE;
}

/* Returns false when no whole request is left. */
static bool serve_one(struct connection *connection)
{
    struct host *host = connection->host;
    struct message message;
    switch (inbox_next(&connection->inbox, host->connections.unpacker, REQUEST_LIMITS, &message)) {
    case SCAN_COMPLETE:
        bucket_charge(&connection->requests, request_rate(connection), uv_now(&host->loop));
        requests_serve(connection, &message);
        return true;
    case SCAN_INCOMPLETE: break;
    case SCAN_MALFORMED:
        connection_reject(connection, ERROR_MALFORMED,
                          "This is a Yendor server, and that was not one of its messages.");
        break;
    case SCAN_TOO_LARGE:
        connection_reject(connection, ERROR_TOO_LARGE, "A message may take at most 4096 bytes.");
        break;
    case SCAN_TOO_DEEP: connection_reject(connection, ERROR_TOO_LARGE, "A message may nest at most 8 levels."); break;
    }
    return false;
}

static void serve(struct connection *connection)
{
    uint64_t started = uv_hrtime(), turn_ends = 0;
    while (!connection->hold && !connection->is_ending && connection->inbox.unread.size > 0) {
        enum hold reason = reason_to_hold(connection, turn_ends);
        if (reason)
            hold(connection, reason);
        else if (!serve_one(connection))
            break;
        turn_ends = started + TURN_NANOSECONDS;
    }
    inbox_keep(&connection->inbox);
    /* What it sends meanwhile waits in the kernel, so no key is dropped and no memory grows. */
    stream_pause(connection->stream, connection->hold != HOLD_NONE);
}

void connection_await_work(struct connection *connection, struct connection **waiter)
{
    hold(connection, HOLD_FOR_WORK);
    connection->waiter = waiter;
    *waiter = connection;
}

void connection_resume(struct connection *connection)
{
    connection->waiter = NULL;
    hold(connection, HOLD_FOR_TURN);
}

void connection_begin(struct connection *connection, const struct activity *activity, void *state)
{
    const struct activity *before = connection->activity;
    connection->activity = NULL;
    if (before)
        before->stop(connection);
    connection->activity = activity;
    connection->activity_state = state;
    connection->is_behind = false;
}

/* From here on it only waits to be closed. */
static void wind_up(struct connection *connection)
{
    connection->is_ending = true;
    release(connection);
    if (connection->waiter)
        *connection->waiter = NULL;
    connection->waiter = NULL;
    connection_begin(connection, NULL, NULL);
}

void connection_end(struct connection *connection, enum bye_code code, const char *text)
{
    wind_up(connection);
    send_bye(connection, code, text);
    stream_finish(connection->stream);
}

void connection_reject(struct connection *connection, enum error_code code, const char *text)
{
    connection_log(connection, "rejected", "code=%s", error_code_names[code]);
    wind_up(connection);
    send_error(connection, 0, code, "%s", text);
    stream_finish(connection->stream);
}

static bool may_speak_plainly(const struct connection *connection)
{
    enum plain_from allowed = connection->host->settings.plain_from;
    return allowed == PLAIN_FROM_ANYWHERE || (allowed == PLAIN_FROM_LOCAL && connection->is_local);
}

static void on_data(void *owner, struct bytes bytes)
{
    struct connection *connection = owner;
    if (!connection->is_greeted && !stream_ssl(connection->stream) && !may_speak_plainly(connection)) {
        connection_reject(connection, ERROR_DENIED, "This server takes only TLS connections from where you are.");
        return;
    }
    inbox_add(&connection->inbox, bytes);
    serve(connection);
}

static void on_drained(void *owner)
{
    struct connection *connection = owner;
    send_catch_up(connection);
    if (connection->hold == HOLD_FOR_OUTPUT)
        hold(connection, HOLD_FOR_TURN);
}

static void on_end(void *owner)
{
    wind_up(owner);
}

static void on_closed(void *owner, const char *error)
{
    (void)error;
    struct connection *connection = owner;
    struct host *host = connection->host;
    wind_up(connection);
    TAILQ_REMOVE(&host->connections.all, connection, link);
    host->connections.count--;
    inbox_free(&connection->inbox);
    free(connection->notice);
    free(connection);
    if (host->settings.is_private && host->connections.count == 0)
        host_stop(host);
}

static void learn_address(struct connection *connection)
{
    uv_stream_t *socket = stream_handle(connection->stream);
    struct sockaddr_storage peer;
    int size = sizeof peer;
    if (socket->type != UV_TCP) {
        text_copy(connection->address, sizeof connection->address, bytes_of("unix"));
        connection->is_local = true;
    } else if (uv_tcp_getpeername((uv_tcp_t *)socket, (struct sockaddr *)&peer, &size) == 0) {
        ip_format((struct sockaddr *)&peer, connection->address);
        connection->is_local = ip_is_loopback((struct sockaddr *)&peer);
    }
}

static void tune_socket(const struct connection *connection)
{
    uv_handle_t *handle = (uv_handle_t *)stream_handle(connection->stream);
    uv_send_buffer_size(handle, &(int){KERNEL_SEND_BYTES});
    uv_os_fd_t descriptor;
    if (!connection->is_local && uv_fileno(handle, &descriptor) == 0)
        setsockopt(descriptor, IPPROTO_TCP, TCP_USER_TIMEOUT, &(int){UNACKNOWLEDGED_MILLISECONDS}, sizeof(int));
}

void connection_accept(struct host *host, struct listener *listener)
{
    static const struct stream_events events = {
        .on_data = on_data, .on_drained = on_drained, .on_end = on_end, .on_closed = on_closed};
    struct stream *stream = stream_new(&host->loop, listener->address.is_unix);
    if (uv_accept(&listener->socket, stream_handle(stream)) < 0) {
        stream_close(stream);
        return;
    }
    struct connection *connection = memory_alloc(sizeof *connection);
    *connection = (struct connection){
        .host = host, .stream = stream, .is_on_gateway = listener->is_gateway, .last_active = uv_now(&host->loop)};
    TAILQ_INSERT_TAIL(&host->connections.all, connection, link);
    host->connections.count++;
    learn_address(connection);
    tune_socket(connection);
    stream_offer_tls(stream, host->tls);
    stream_start(stream, &events, connection);

    int most = host->settings.max_connections;
    if (most > 0 && host->connections.count > most)
        connection_reject(connection, ERROR_LIMIT, "The server is full. Try again later.");
}

void connection_log(struct connection *connection, const char *event, const char *format, ...)
{
    char details[512];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(details, sizeof details, format, arguments);
    va_end(arguments);
    log_line("%s from=%s%s%s %s", event, connection->address, connection->account ? " name=" : "", connection->name,
             details);
}

void connections_init(struct host *host)
{
    struct connections *connections = &host->connections;
    TAILQ_INIT(&connections->all);
    TAILQ_INIT(&connections->awaiting_turn);
    TAILQ_INIT(&connections->awaiting_rate);
    connections->unpacker = unpacker_new();
    uv_idle_init(&host->loop, &connections->next_pass);
    uv_timer_init(&host->loop, &connections->rate_timer);
}

void connections_free(struct host *host)
{
    unpacker_free(host->connections.unpacker);
    buffer_free(&host->connections.draft);
}

void connections_time_out(struct host *host)
{
    for (struct connection *each = TAILQ_FIRST(&host->connections.all); each; each = TAILQ_NEXT(each, link)) {
        int seconds = each->is_greeted ? host->settings.idle_seconds : host->settings.hello_seconds;
        if (seconds == 0 || each->is_ending || uv_now(&host->loop) - each->last_active <= (uint64_t)seconds * SECOND)
            continue;
        connection_end(each, BYE_IDLE,
                       each->is_greeted ? "You were idle for too long. Any game is saved." : "No hello came in time.");
    }
}

void connections_end_all(struct host *host, enum bye_code code, const char *text)
{
    for (struct connection *each = TAILQ_FIRST(&host->connections.all); each; each = TAILQ_NEXT(each, link))
        connection_end(each, code, text);
}
