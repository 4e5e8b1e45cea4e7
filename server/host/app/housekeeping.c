#include "host/app/housekeeping.h"

#include "host/app/host.h"
#include "host/session/keys.h"
#include "host/session/loading.h"
#include "host/session/saving.h"
#include "store/pruning.h"
#include "store/saves.h"

enum {
    /* Between two pieces of a long job, so that keys get their turn. */
    MOMENT = 2,
    /* How long a private server waits for the client that started it. */
    FIRST_CLIENT_WAIT = 10 * SECOND,
};

/* After a crash, folds each save's tail into its snapshot, so that it no longer depends on today's rules. */
static bool recover_one_save(struct host *host)
{
    struct housekeeping *state = &host->housekeeping;
    struct game_record record;
    if (store_save_next_with_tail(host->env.store, state->last_game_with_tail, &record) != STORE_OK)
        return false;
    state->last_game_with_tail = record.id;
    loading_recover(&host->rooms.sessions, &record, false);
    return true;
}

static bool prune(struct host *host)
{
    const struct settings *settings = &host->env.settings;
    struct recording_bounds bounds = {
        .ended_since = settings->max_recording_days ? clock_now() - (int64_t)settings->max_recording_days * DAY : 0,
        .most_bytes = (uint64_t)settings->max_recordings_megabytes << 20,
        .most_bytes_an_account = (uint64_t)settings->max_account_recordings_megabytes << 20,
    };
    /* Or it would lengthen the checkpoint that follows. */
    if (host->housekeeping.is_syncing || host->admin.backup.is_running)
        return false;
    bool more;
    admin_follow_deletion(&host->admin, store_prune(host->env.store, bounds, &more) == STORE_OK);
    return more;
}

static void mark_due(uv_timer_t *timer)
{
    *(bool *)timer->data = true;
}

/* Each job does a short piece of its work, and returns whether there is more. */
static void work_on_long_jobs(struct host *host)
{
    struct housekeeping *state = &host->housekeeping;
    state->piece_is_due = false;
    if (sessions_save_oldest(&host->rooms.sessions) || store_journal_move_some(host->env.store) ||
        recover_one_save(host) || prune(host)) {
        uv_update_time(&host->env.loop);
        uv_timer_start(&state->next_piece, mark_due, MOMENT, 0);
    }
}

static void sync_off_the_loop(uv_work_t *work)
{
    struct host *host = work->data;
    host->housekeeping.sync_failed = !store_sync(host->env.store, &host->housekeeping.sync_problem);
}

static void after_sync(uv_work_t *work, int status)
{
    (void)status;
    struct host *host = work->data;
    struct housekeeping *state = &host->housekeeping;
    state->is_syncing = false;
    state->piece_is_due = true;
    if (state->sync_failed && !state->sync_has_been_failing)
        log_line("sync-failed reason=%s", log_quoted(state->sync_problem.text).text);
    state->sync_has_been_failing = state->sync_failed;
    store_tick(host->env.store);
}

static void keep_store_durable(struct host *host)
{
    struct housekeeping *state = &host->housekeeping;
    if (state->is_syncing)
        return;
    store_flush_keys(host->env.store);
    sessions_trim_journal(&host->rooms.sessions);
    state->is_syncing = store_needs_sync(host->env.store);
    if (state->is_syncing)
        uv_queue_work(&host->env.loop, &state->sync, sync_off_the_loop, after_sync);
    else
        store_tick(host->env.store);
}

static void keep_house_each_second(struct host *host)
{
    struct env *env = &host->env;
    host->housekeeping.second_has_passed = false;
    host->housekeeping.piece_is_due = true;
    host->commit.may_retry = true;
    keep_store_durable(host);
    saving_retry_soon(&host->rooms.sessions);
    roster_free(&host->rooms.roster);
    if (!host->peers.next_to_tick)
        host->peers.next_to_tick = TAILQ_FIRST(&host->peers.all);
    log_retry();
    xlog_files_retry(&env->xlog_files);
    throttles_forget_idle(&env->throttles, env_now(env));
}

static bool is_private_and_deserted(const struct host *host)
{
    const struct env *env = &host->env;
    return host->peers.net.count == 0 && env->settings.is_private &&
           (env->metrics.connections > 0 || env_now(env) - host->housekeeping.started > FIRST_CLIENT_WAIT);
}

void housekeeping_do(struct host *host)
{
    struct housekeeping *state = &host->housekeeping;
    if (is_private_and_deserted(host))
        host_stop(host);
    if (host->env.is_stopping)
        return;
    heap_follow_growth(&state->heap);
    /* All that is written during a backup goes into one checkpoint. */
    host->rooms.sessions.keeps_full_chunks = host->admin.backup.is_running;
    if (state->second_has_passed)
        keep_house_each_second(host);
    else if (!state->sync_has_been_failing && store_sync_is_urgent(host->env.store))
        keep_store_durable(host);
    if (state->piece_is_due || (host->admin.deletion_caller && !uv_is_active((uv_handle_t *)&state->next_piece)))
        work_on_long_jobs(host);
}

void housekeeping_start(struct host *host)
{
    struct housekeeping *state = &host->housekeeping;
    uv_update_time(&host->env.loop);
    state->started = uv_now(&host->env.loop);
    state->sync.data = host;
    heap_init(&state->heap);
    uv_timer_init(&host->env.loop, &state->next_piece);
    uv_timer_init(&host->env.loop, &state->each_second);
    state->next_piece.data = &state->piece_is_due;
    state->each_second.data = &state->second_has_passed;
    uv_timer_start(&state->each_second, mark_due, 0, SECOND);
}

void housekeeping_stop(struct host *host)
{
    uv_timer_stop(&host->housekeeping.each_second);
    uv_timer_stop(&host->housekeeping.next_piece);
}
