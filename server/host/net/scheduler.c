#include "host/net/scheduler.h"

enum {
    /* How long one connection is served before the others have their turn. */
    TURN_NANOSECONDS = 200 * 1000,
    /* At the usual rate of keys, this leaves one connection a twentieth of the loop. */
    NANOSECONDS_WORTH_A_KEY = 500 * 1000,
    RATE_CHECK_MILLISECONDS = 10,
};

static void serve(struct connection *connection);
static void hold(struct connection *connection, enum hold reason);

/* Serves those that are in the list now; any that are held again join the end of it. Returns whether any are left. */
static bool serve_held(struct connection_list *list)
{
    size_t count = 0;
    for (struct connection *held = TAILQ_FIRST(list); held; held = TAILQ_NEXT(held, hold_link))
        count++;
    for (struct connection *first; count > 0 && (first = TAILQ_FIRST(list)); count--) {
        hold(first, HOLD_NONE);
        serve(first);
    }
    return !TAILQ_EMPTY(list);
}

static void on_next_pass(uv_idle_t *idle)
{
    struct net *net = idle->data;
    if (!serve_held(&net->awaiting_turn))
        uv_idle_stop(idle);
}

static void on_rate_timer(uv_timer_t *timer)
{
    struct net *net = timer->data;
    if (!serve_held(&net->awaiting_rate))
        uv_timer_stop(timer);
}

static void hold(struct connection *connection, enum hold reason)
{
    struct net *net = connection->net;
    if (connection->hold == HOLD_FOR_TURN)
        TAILQ_REMOVE(&net->awaiting_turn, connection, hold_link);
    else if (connection->hold == HOLD_FOR_RATE)
        TAILQ_REMOVE(&net->awaiting_rate, connection, hold_link);
    connection->hold = reason;
    if (reason == HOLD_FOR_TURN) {
        TAILQ_INSERT_TAIL(&net->awaiting_turn, connection, hold_link);
        uv_idle_start(&net->next_pass, on_next_pass);
    } else if (reason == HOLD_FOR_RATE) {
        TAILQ_INSERT_TAIL(&net->awaiting_rate, connection, hold_link);
        if (!uv_is_active((uv_handle_t *)&net->rate_timer))
            uv_timer_start(&net->rate_timer, on_rate_timer, RATE_CHECK_MILLISECONDS, RATE_CHECK_MILLISECONDS);
    }
}

static struct rate request_rate(const struct connection *connection)
{
    return (struct rate){connection->net->env->settings.keys_per_second, SECOND};
}

static void charge_one(struct connection *connection)
{
    bucket_charge(&connection->requests, request_rate(connection), env_now(connection->net->env));
}

void scheduler_charge(struct connection *connection, uint64_t nanoseconds)
{
    for (uint64_t keys = nanoseconds / NANOSECONDS_WORTH_A_KEY; keys > 0; keys--)
        charge_one(connection);
}

static enum hold reason_to_hold(const struct connection *connection, uint64_t turn_ends)
{
    const struct env *env = connection->net->env;
    /* Twice the bound on frames, so that the keys of a player who has fallen behind are still played. */
    if (connection_unsent(connection) > 2 * (size_t)env->settings.max_queued_bytes)
        return HOLD_FOR_OUTPUT;
    if (bucket_wait(&connection->requests, request_rate(connection), env_now(env)) > 0)
        return HOLD_FOR_RATE;
    return turn_ends && uv_hrtime() > turn_ends ? HOLD_FOR_TURN : HOLD_NONE;
}

/* Returns false when no whole message is left. */
static bool serve_one(struct connection *connection)
{
    static const struct refusal faults[] = {
        [SCAN_MALFORMED] = {ERROR_MALFORMED, {"This is a Yendor server, and that was not one of its messages."}},
        [SCAN_TOO_LARGE] = {ERROR_TOO_LARGE, {"A message may take at most 4096 bytes."}},
        [SCAN_TOO_DEEP] = {ERROR_TOO_LARGE, {"A message may nest at most 8 levels."}},
    };
    struct net *net = connection->net;
    struct bytes unread = connection->inbox.unread;
    struct message message;
    enum scan_status status = inbox_next(&connection->inbox, net->unpacker, REQUEST_LIMITS, &message);
    if (status == SCAN_INCOMPLETE)
        return false;
    if (status != SCAN_COMPLETE) {
        net->handler->reject(connection, &faults[status]);
    } else if (net->handler->take(connection, &message)) {
        charge_one(connection);
    } else {
        connection->inbox.unread = unread;
        hold(connection, HOLD_FOR_COMMIT);
    }
    return true;
}

static void serve(struct connection *connection)
{
    struct net *net = connection->net;
    uint64_t started = uv_hrtime(), turn_ends = 0;
    net->env->metrics.turn_started = started;
    while (!connection->hold && !connection->is_ending && connection->inbox.unread.size > 0) {
        enum hold reason = reason_to_hold(connection, turn_ends);
        if (reason)
            hold(connection, reason);
        else if (!serve_one(connection))
            break;
        turn_ends = started + TURN_NANOSECONDS;
    }
    inbox_keep(&connection->inbox);
    if (!connection->hold && connection->input_end)
        net->handler->hung_up(connection, connection->input_end);
    else if (!connection->hold)
        connection_pause(connection, false);
    net->after_turn(net);
}

void scheduler_take_input(struct connection *connection, struct bytes bytes)
{
    /* What more it sends waits in the kernel, so no key is dropped and no memory grows. */
    if (connection->hold)
        connection_pause(connection, true);
    inbox_add(&connection->inbox, bytes);
    serve(connection);
}

bool scheduler_take_waiting(struct connection *connection, struct message *message)
{
    if (connection->hold != HOLD_FOR_COMMIT)
        return false;
    charge_one(connection);
    return inbox_next(&connection->inbox, connection->net->unpacker, REQUEST_LIMITS, message) == SCAN_COMPLETE;
}

void scheduler_await_work(struct connection *connection)
{
    hold(connection, HOLD_FOR_WORK);
}

void scheduler_resume(struct connection *connection)
{
    hold(connection, connection->is_ending ? HOLD_NONE : HOLD_FOR_TURN);
    if (connection->is_ending)
        connection->net->handler->wake(connection);
}

void scheduler_stop(struct connection *connection)
{
    connection->is_ending = true;
    if (connection->hold != HOLD_FOR_WORK)
        hold(connection, HOLD_NONE);
}
