#include "host/app/commit.h"

#include <assert.h>

#include "host/app/host.h"
#include "host/app/requests.h"
#include "host/net/scheduler.h"
#include "host/session/attendance.h"
#include "host/session/keys.h"

enum {
    /* Enough to make an append's cost a key negligible, and few enough that the first game and its socket are still in
     * the processor's cache when its frame leaves. */
    MOST_GAMES_AN_APPEND = 64,
    /* After so long, a step leaves the rest of its work for the next commit, and players' keys come in between. */
    SLICE_NANOSECONDS = 1000 * 1000,
};

static void tell_of_pause(struct host *host)
{
    host->commit.has_told_of_pause = env_pause(&host->env) != NULL;
    if (env_pause(&host->env))
        log_line("play-paused reason=%s", log_quoted(store_error(host->env.store)).text);
    else
        log_line("play-resumed");
    struct peer *peer;
    TAILQ_FOREACH (peer, &host->peers.all, link)
        if (peer->view) {
            send_catch_up(peer);
            send_notice_again(peer);
        }
}

static void store_keys_and_send_frames(struct host *host)
{
    attendance_pass_laggards(&host->rooms.sessions);
    if (!env_pause(&host->env) || host->commit.may_retry) {
        host->commit.may_retry = false;
        sessions_store_keys(&host->rooms.sessions);
    }
    if (host->commit.has_told_of_pause != (env_pause(&host->env) != NULL))
        tell_of_pause(host);
}

static bool attend_to_peer(struct host *host)
{
    struct peer *peer = TAILQ_FIRST(&host->peers.marked);
    if (!peer)
        return false;
    uint64_t started = uv_hrtime();
    if (peer_attend(peer)) {
        requests_serve_waiting(&host->rooms, peer);
        scheduler_charge(&peer->connection, uv_hrtime() - started);
    }
    return true;
}

static bool tick_peer(struct host *host)
{
    return peers_tick_next(&host->peers);
}

static bool review_session(struct host *host)
{
    return sessions_review_next(&host->rooms.sessions);
}

/* `step` does one piece of work, and returns false if there was none. */
static void repeat_for_a_slice(struct host *host, bool (*step)(struct host *))
{
    if (!step(host))
        return;
    for (uint64_t ends = uv_hrtime() + SLICE_NANOSECONDS; uv_hrtime() < ends && step(host);)
        continue;
}

static void do_nothing(uv_idle_t *idle)
{
    (void)idle;
}

static void wake(uv_timer_t *timer)
{
    (void)timer;
}

/* No wait runs out sooner than one that began before it, so a timer that is running is never late. */
static void set_timer_for_move_deadline(struct host *host)
{
    uint64_t due = attendance_next_deadline(&host->rooms.sessions), now = env_now(&host->env);
    if (due && !uv_is_active((uv_handle_t *)&host->commit.move_deadline))
        uv_timer_start(&host->commit.move_deadline, wake, due > now ? due - now : 0, 0);
}

static void choose_next_commit(struct host *host)
{
    set_timer_for_move_deadline(host);
    if ((env_pause(&host->env) && host->commit.may_retry) || !TAILQ_EMPTY(&host->peers.marked) ||
        host->peers.next_to_tick || !TAILQ_EMPTY(&host->rooms.sessions.up_for_review)) {
        uv_idle_start(&host->commit.stay_awake, do_nothing);
        return;
    }
    uv_idle_stop(&host->commit.stay_awake);
    if (host->env.is_stopping && host->peers.net.count == 0) {
        uv_prepare_stop(&host->commit.before_sleep);
        http_stop(&host->http);
    }
}

static void commit(struct host *host)
{
    assert(!host->commit.is_running);
    host->commit.is_running = true;
    store_keys_and_send_frames(host);
    admin_serve_orders(&host->admin);
    reload_if_wanted(host);
    repeat_for_a_slice(host, attend_to_peer);
    repeat_for_a_slice(host, tick_peer);
    housekeeping_do(host);
    repeat_for_a_slice(host, review_session);
    choose_next_commit(host);
    host->commit.is_running = false;
}

/* A prepare handle runs after timers and before the poll, so no frame ever waits for the next event. */
static void before_sleep(uv_prepare_t *prepare)
{
    struct host *host = prepare->loop->data;
    commit(host);
    metrics_end_hold(&host->env.metrics, prepare->loop);
}

static void after_turn(struct net *net)
{
    struct host *host = net->env->loop.data;
    if (host->rooms.sessions.unstored_count >= MOST_GAMES_AN_APPEND)
        commit(host);
    metrics_end_hold(&host->env.metrics, &host->env.loop);
}

void commit_start(struct host *host)
{
    host->peers.net.after_turn = after_turn;
    uv_loop_configure(&host->env.loop, UV_METRICS_IDLE_TIME);
    uv_idle_init(&host->env.loop, &host->commit.stay_awake);
    uv_timer_init(&host->env.loop, &host->commit.move_deadline);
    uv_unref((uv_handle_t *)&host->commit.move_deadline);
    uv_prepare_init(&host->env.loop, &host->commit.before_sleep);
    uv_prepare_start(&host->commit.before_sleep, before_sleep);
}
