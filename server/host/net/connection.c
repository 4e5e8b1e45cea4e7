#include "host/net/connection.h"

#include <netinet/tcp.h>
#include <strings.h>
#include <sys/ioctl.h>

#include "common/memory.h"
#include "host/clock.h"
#include "host/host.h"
#include "host/log.h"
#include "host/net/send.h"
#include "host/net/turns.h"

enum {
    /* Left alone, the kernel would queue megabytes for a peer that never reads. */
    KERNEL_SEND_BYTES = 32 * 1024,
    /* Keep-alive finds a dead link only while nothing is being sent; this finds it otherwise. A frame
     * sent just before keep-alive gives up starts the count again, so twice this has to be under a minute. */
    UNACKNOWLEDGED_MILLISECONDS = 28 * SECOND,
    /* How long one that is turned away has to show whether it speaks TLS. */
    REFUSAL_WAIT = SECOND,
};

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
static void wind_up(struct connection *connection, const char *why)
{
    if (connection->account && !connection->is_ending && !connection->host->is_stopping)
        connection_log(connection, "logout", "why=%s", why);
    connection->is_ending = true;
    turns_release(connection);
    if (connection->waiter)
        *connection->waiter = NULL;
    connection->waiter = NULL;
    connection_begin(connection, NULL, NULL);
}

void connection_end(struct connection *connection, enum bye_code code, const char *text)
{
    wind_up(connection, bye_code_names[code]);
    send_bye(connection, code, text);
    stream_finish(connection->stream);
}

void connection_reject(struct connection *connection, enum error_code code, const char *text)
{
    if (connection->is_ending)
        return;
    connection_log(connection, "rejected", "code=%s reason=%s", error_code_names[code], log_quoted(text).text);
    wind_up(connection, "rejected");
    send_error(connection, 0, code, "%s", text);
    stream_finish(connection->stream);
}

static bool may_speak_plainly(const struct connection *connection)
{
    enum plain_from allowed = connection->host->settings.plain_from;
    return allowed == PLAIN_FROM_ANYWHERE || (allowed == PLAIN_FROM_LOCAL && connection->is_local);
}

static void deliver_refusal(struct connection *connection)
{
    connection_reject(connection, connection->refusal->code, connection->refusal->why.text);
}

static void on_data(void *owner, struct bytes bytes)
{
    struct connection *connection = owner;
    connection->host->metrics.bytes_received += bytes.size;
    if (connection->refusal)
        deliver_refusal(connection);
    else if (!connection->is_greeted && !stream_ssl(connection->stream) && !may_speak_plainly(connection))
        connection_reject(connection, ERROR_DENIED, "This server takes only TLS connections from where you are.");
    else
        turns_take_input(connection, bytes);
}

static void on_drained(void *owner)
{
    send_catch_up(owner);
    turns_output_drained(owner);
}

static void on_end(void *owner)
{
    wind_up(owner, "closed");
}

static void on_closed(void *owner, const char *error)
{
    struct connection *connection = owner;
    struct host *host = connection->host;
    wind_up(connection, error ? "lost" : "closed");
    admission_forget(connection);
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
        text_copy(connection->address, sizeof connection->address, bytes_of(UNIX_ADDRESS));
        connection->is_local = true;
    } else if (uv_tcp_getpeername((uv_tcp_t *)socket, (struct sockaddr *)&peer, &size) == 0) {
        ip_format((struct sockaddr *)&peer, connection->address);
        connection->is_local = ip_is_loopback((struct sockaddr *)&peer);
    }
    origin_name(connection->address, connection->origin);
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
    struct stream *stream = listener_accept(listener);
    if (!stream)
        return;
    struct connection *connection = memory_alloc(sizeof *connection);
    *connection = (struct connection){
        .host = host, .stream = stream, .is_on_gateway = listener->is_gateway, .last_active = uv_now(&host->loop)};
    TAILQ_INSERT_TAIL(&host->connections.all, connection, link);
    host->connections.count++;
    learn_address(connection);
    tune_socket(connection);
    stream_offer_tls(stream, host->tls);
    stream_start(stream, &events, connection);

    if (admission_judge(connection) == SHUT_OUT) {
        deliver_refusal(connection);
        stream_close(stream);
    }
}

/* Counted by address, or a client could start afresh by reconnecting; but local players each have their own count. */
static bool may_log(struct connection *connection)
{
    struct host *host = connection->host;
    struct rate rate = {host->settings.log_lines_per_minute, MINUTE};
    bool by_name = connection->account && !limits_apply_to(connection);
    char name[THROTTLE_NAME_SIZE];
    text_format(name, sizeof name, "log %s=%s", by_name ? "name" : "from",
                by_name ? connection->name : connection->origin);
    if (throttle_take(&host->throttles, name, rate, uv_now(&host->loop)) == 0)
        return true;

    host->metrics.log_lines_dropped++;
    char notice[THROTTLE_NAME_SIZE];
    text_format(notice, sizeof notice, "dropping-%s", name);
    if (throttle_take(&host->throttles, notice, (struct rate){1, MINUTE}, uv_now(&host->loop)) == 0)
        log_line("%s", notice);
    return false;
}

void connection_log(struct connection *connection, const char *event, const char *format, ...)
{
    if (!may_log(connection))
        return;
    char details[sizeof(struct quoted)];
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

/* Then the wait is the server's doing, as when thousands arrive at once. */
static bool has_input_waiting(const struct connection *connection)
{
    uv_os_fd_t descriptor;
    int count = 0;
    return !connection->hold && uv_fileno((uv_handle_t *)stream_handle(connection->stream), &descriptor) == 0 &&
           ioctl(descriptor, FIONREAD, &count) == 0 && count > 0;
}

static bool is_overdue(const struct connection *connection)
{
    const struct settings *settings = &connection->host->settings;
    uint64_t seconds = (uint64_t)(connection->is_greeted ? settings->idle_seconds : settings->hello_seconds);
    uint64_t patience = connection->refusal ? REFUSAL_WAIT : seconds * SECOND;
    return patience > 0 && uv_now(&connection->host->loop) - connection->last_active > patience &&
           !has_input_waiting(connection);
}

void connections_time_out(struct host *host)
{
    for (struct connection *each = TAILQ_FIRST(&host->connections.all); each; each = TAILQ_NEXT(each, link)) {
        if (each->is_ending || !is_overdue(each))
            continue;
        if (each->refusal)
            deliver_refusal(each);
        else if (each->is_greeted)
            connection_end(each, BYE_IDLE, "You were idle for too long. Any game is saved.");
        else
            connection_end(each, BYE_IDLE, "No hello came in time.");
    }
}

void connections_end_all(struct host *host, enum bye_code code, const char *text)
{
    for (struct connection *each = TAILQ_FIRST(&host->connections.all); each; each = TAILQ_NEXT(each, link))
        connection_end(each, code, text);
}

int connections_kick(struct host *host, const char *target, const char *text)
{
    int count = 0;
    for (struct connection *each = TAILQ_FIRST(&host->connections.all); each; each = TAILQ_NEXT(each, link))
        if (!each->is_ending && strcasecmp(target, text_is_name(bytes_of(target)) ? each->name : each->origin) == 0) {
            connection_end(each, BYE_KICKED, text);
            count++;
        }
    return count;
}
