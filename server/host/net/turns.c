#include "host/net/turns.h"

#include "host/clock.h"
#include "host/host.h"
#include "host/requests.h"

enum {
    /* How long one connection is served before the others have their turn. */
    TURN_NANOSECONDS = 200 * 1000,
    RATE_CHECK_MILLISECONDS = 10,
};

static void serve(struct connection *connection);

static struct connection_list *list_for(struct connections *connections, enum hold hold)
{
    if (hold == HOLD_FOR_TURN)
        return &connections->awaiting_turn;
    return hold == HOLD_FOR_RATE ? &connections->awaiting_rate : NULL;
}

void turns_release(struct connection *connection)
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
        turns_release(first);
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
    turns_release(connection);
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

void turns_charge(struct connection *connection)
{
    bucket_charge(&connection->requests, request_rate(connection), uv_now(&connection->host->loop));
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
        turns_charge(connection);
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
    connection->host->metrics.turn_started = started;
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

void turns_take_input(struct connection *connection, struct bytes bytes)
{
    inbox_add(&connection->inbox, bytes);
    serve(connection);
}

void turns_output_drained(struct connection *connection)
{
    if (connection->hold == HOLD_FOR_OUTPUT)
        hold(connection, HOLD_FOR_TURN);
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
