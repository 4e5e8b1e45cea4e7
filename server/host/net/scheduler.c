#include "host/net/scheduler.h"

#include "common/memory.h"
#include "host/net/limits.h"
#include "host/net/origins.h"

enum {
    /* How long one connection is served before the others have their turn. */
    TURN_NANOSECONDS = 200 * 1000,
    /* A share is one part in so many of the time that passes. A brisk player takes a hundredth of that. */
    SHARE_DIVISOR = 100,
    /* In microseconds: how far ahead of its share one may get, and how long a debt is remembered. */
    SHARE_GRACE = 500 * 1000,
    LONGEST_DEBT = 10 * 1000 * 1000,
    RATE_CHECK_MILLISECONDS = 10,
    /* Few enough that what their keys need fits in the processor's cache. */
    BATCH_CONNECTIONS = 32,
};

static enum hold serve(struct connection *connection, bool has_queued);
static void hold(struct connection *connection, enum hold reason);

/* Serves those that are in the list now; any that are held again join the end of it. Returns whether any are left. */
static bool serve_held(struct connection_list *list)
{
    size_t count = 0;
    for (struct connection *held = TAILQ_FIRST(list); held; held = TAILQ_NEXT(held, hold_link))
        count++;
    for (struct connection *first; count > 0 && (first = TAILQ_FIRST(list)); count--) {
        hold(first, HOLD_NONE);
        serve(first, false);
    }
    return !TAILQ_EMPTY(list);
}

/* A message that is left for the commit may be costly, so it ends the slice. */
static void serve_those_over_their_share(struct net *net)
{
    uint64_t slice_ends = uv_hrtime() + TURN_NANOSECONDS;
    for (struct connection *first; (first = TAILQ_FIRST(&net->awaiting_share)) && uv_hrtime() < slice_ends;) {
        hold(first, HOLD_NONE);
        if (serve(first, true) == HOLD_FOR_COMMIT)
            return;
    }
}

/* Keys are cheaper played together than between the calls that read them: the rules stay in the cache, and the games
 * can all be fetched from memory at once. */
static void serve_batch(struct net *net)
{
    for (int round = 0; round < MEMORY_WARMING_ROUNDS; round++)
        for (struct connection *each = TAILQ_FIRST(&net->batch); each; each = TAILQ_NEXT(each, hold_link))
            net->handler->warm(each, round);
    net->batch_size = 0;
    serve_held(&net->batch);
}

static void on_next_pass(uv_idle_t *idle)
{
    struct net *net = idle->data;
    serve_batch(net);
    serve_held(&net->awaiting_turn);
    serve_those_over_their_share(net);
    if (TAILQ_EMPTY(&net->awaiting_turn) && TAILQ_EMPTY(&net->awaiting_share))
        uv_idle_stop(idle);
}

static void on_rate_timer(uv_timer_t *timer)
{
    struct net *net = timer->data;
    if (!serve_held(&net->awaiting_rate))
        uv_timer_stop(timer);
}

static struct connection_list *list_for(struct net *net, enum hold hold)
{
    switch (hold) {
    case HOLD_FOR_BATCH: return &net->batch;
    case HOLD_FOR_TURN: return &net->awaiting_turn;
    case HOLD_FOR_SHARE: return &net->awaiting_share;
    case HOLD_FOR_RATE: return &net->awaiting_rate;
    default: return NULL;
    }
}

static void hold(struct connection *connection, enum hold reason)
{
    struct net *net = connection->net;
    struct connection_list *from = list_for(net, connection->hold), *to = list_for(net, reason);
    connection->hold = reason;
    if (from)
        TAILQ_REMOVE(from, connection, hold_link);
    if (!to)
        return;
    TAILQ_INSERT_TAIL(to, connection, hold_link);
    if (reason != HOLD_FOR_RATE)
        uv_idle_start(&net->next_pass, on_next_pass);
    else if (!uv_is_active((uv_handle_t *)&net->rate_timer))
        uv_timer_start(&net->rate_timer, on_rate_timer, RATE_CHECK_MILLISECONDS, RATE_CHECK_MILLISECONDS);
}

static struct rate request_rate(const struct connection *connection)
{
    return (struct rate){connection->net->env->settings.keys_per_second, SECOND};
}

static void charge_one(struct connection *connection)
{
    bucket_charge(&connection->requests, request_rate(connection), env_now(connection->net->env));
}

/* An address has one share among its connections, but local connections have one each. */
static uint64_t *time_paid_off(struct connection *connection)
{
    return connection->counted_in && limits_apply_to(connection) ? &connection->counted_in->time_paid_off
                                                                 : &connection->time_paid_off;
}

static uint64_t microseconds_now(const struct connection *connection)
{
    return env_now(connection->net->env) * 1000;
}

void scheduler_charge(struct connection *connection, uint64_t nanoseconds)
{
    uint64_t *paid_off = time_paid_off(connection), now = microseconds_now(connection);
    *paid_off = (*paid_off > now ? *paid_off : now) + nanoseconds * SHARE_DIVISOR / 1000;
    if (*paid_off > now + LONGEST_DEBT)
        *paid_off = now + LONGEST_DEBT;
}

static bool is_over_its_share(struct connection *connection)
{
    return *time_paid_off(connection) > microseconds_now(connection) + SHARE_GRACE;
}

static enum hold reason_to_hold(const struct connection *connection, uint64_t turn_ends)
{
    const struct env *env = connection->net->env;
    /* Twice the bound on frames, so that the keys of a player who has fallen behind are still played. */
    size_t most = 2 * (size_t)env->settings.max_queued_bytes;
    if (most > 0 && connection_unsent(connection) > most)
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

/* Returns how it is held afterwards. It may have been freed by then. */
static enum hold serve(struct connection *connection, bool has_queued)
{
    struct net *net = connection->net;
    uint64_t started = uv_hrtime(), turn_ends = 0;
    net->env->metrics.turn_started = started;
    if (!has_queued && !connection->hold && !connection->is_ending && connection->inbox.unread.size > 0 &&
        is_over_its_share(connection))
        hold(connection, HOLD_FOR_SHARE);
    while (!connection->hold && !connection->is_ending && connection->inbox.unread.size > 0) {
        enum hold reason = reason_to_hold(connection, turn_ends);
        if (reason)
            hold(connection, reason);
        else if (!serve_one(connection))
            break;
        turn_ends = started + TURN_NANOSECONDS;
    }
    scheduler_charge(connection, uv_hrtime() - started);
    inbox_keep(&connection->inbox);
    if (!connection->hold && connection->fault)
        net->handler->reject(connection, connection->fault);
    else if (!connection->hold && connection->input_end)
        net->handler->hung_up(connection, connection->input_end);
    else if (!connection->hold)
        connection_pause(connection, false);
    enum hold held = connection->hold;
    net->after_turn(net);
    return held;
}

void scheduler_take_input(struct connection *connection, struct bytes bytes)
{
    /* What more it sends waits in the kernel, so no key is dropped and no memory grows. */
    if (connection->hold)
        connection_pause(connection, true);
    else
        hold(connection, HOLD_FOR_BATCH);
    inbox_add(&connection->inbox, bytes);
    inbox_keep(&connection->inbox);
    if (++connection->net->batch_size == BATCH_CONNECTIONS)
        serve_batch(connection->net);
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
