#include "host/chores.h"

#include "common/memory.h"
#include "host/clock.h"
#include "host/host.h"
#include "host/log.h"
#include "host/play/loading.h"
#include "store/recordings.h"
#include "store/saves.h"

enum {
    /* Between two pieces of a long chore, so that keys get their turn. */
    MOMENT = 2,
    /* How long a private server waits for the client that started it. */
    FIRST_CLIENT_WAIT = 10 * SECOND,
};

/* After a crash, folds each save's tail into its snapshot, so that it no longer depends on today's rules. */
static bool recover_one_save(struct host *host)
{
    struct chores *chores = &host->chores;
    struct game_record record;
    size_t count = 0;
    if (chores->tails_are_done ||
        store_save_list_with_tails(host->store, (struct store_page){1, chores->tails_left_alone}, &record, &count) !=
            STORE_OK)
        return false;
    chores->tails_are_done = count == 0;
    if (count > 0 && !loading_recover(host, &record))
        chores->tails_left_alone++;
    return count > 0;
}

static bool prune_recordings(struct host *host)
{
    const struct settings *settings = &host->settings;
    struct recording_bounds bounds = {
        .ended_since = settings->max_recording_days ? clock_now() - (int64_t)settings->max_recording_days * DAY : 0,
        .most_bytes = (uint64_t)settings->max_recordings_megabytes << 20,
    };
    bool more = false;
    if (bounds.ended_since || bounds.most_bytes)
        store_recordings_prune(host->store, bounds, &more);
    return more;
}

/* Each does a short piece of work, and returns whether there is more. */
static bool (*const long_chores[])(struct host *) = {sessions_retry_save, commit_save_oldest, recover_one_save,
                                                     prune_recordings};

static void do_long_chores(uv_timer_t *timer)
{
    struct host *host = timer->loop->data;
    for (size_t i = 0; i < COUNT_OF(long_chores); i++)
        if (long_chores[i](host)) {
            uv_update_time(timer->loop);
            uv_timer_start(timer, do_long_chores, MOMENT, 0);
            return;
        }
}

static void sync_off_the_loop(uv_work_t *work)
{
    struct host *host = work->data;
    host->chores.sync_failed = !store_sync(host->store, &host->chores.sync_problem);
}

static void after_sync(uv_work_t *work, int status)
{
    (void)status;
    struct host *host = work->data;
    struct chores *chores = &host->chores;
    chores->is_syncing = false;
    if (chores->sync_failed && !chores->sync_has_been_failing)
        log_line("sync-failed reason=%s", log_quoted(chores->sync_problem.text).text);
    chores->sync_has_been_failing = chores->sync_failed;
    store_tick(host->store);
}

static void keep_store_durable(struct host *host)
{
    struct chores *chores = &host->chores;
    if (chores->is_syncing)
        return;
    commit_trim_journal(host);
    chores->is_syncing = store_needs_sync(host->store);
    if (chores->is_syncing)
        uv_queue_work(&host->loop, &chores->sync, sync_off_the_loop, after_sync);
    else
        store_tick(host->store);
}

static void keep_up_with_load(uv_check_t *check)
{
    struct host *host = check->loop->data;
    heap_follow_growth(&host->chores.heap);
    if (!host->chores.sync_has_been_failing && store_sync_is_urgent(host->store))
        keep_store_durable(host);
}

static void do_chores(uv_timer_t *timer)
{
    struct host *host = timer->loop->data;
    commit_retry(host);
    keep_store_durable(host);
    connections_time_out(host);
    feeds_retry(&host->feeds);
    throttles_forget_idle(&host->throttles, uv_now(&host->loop));
    do_long_chores(&host->chores.each_moment);
    if (host->settings.is_private && host->connections.count == 0 &&
        uv_now(&host->loop) - host->chores.started > FIRST_CLIENT_WAIT)
        host_stop(host);
}

void chores_start(struct host *host)
{
    struct chores *chores = &host->chores;
    uv_update_time(&host->loop);
    chores->started = uv_now(&host->loop);
    chores->sync.data = host;
    heap_init(&chores->heap);
    uv_timer_init(&host->loop, &chores->each_moment);
    uv_timer_init(&host->loop, &chores->each_second);
    uv_timer_start(&chores->each_second, do_chores, 0, SECOND);
    uv_check_init(&host->loop, &chores->each_pass);
    uv_check_start(&chores->each_pass, keep_up_with_load);
}

void chores_stop(struct host *host)
{
    uv_timer_stop(&host->chores.each_second);
    uv_timer_stop(&host->chores.each_moment);
    uv_check_stop(&host->chores.each_pass);
}
