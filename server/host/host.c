#include "host/host.h"

#include <inttypes.h>

#include "common/memory.h"
#include "common/net/tls.h"
#include "host/clock.h"
#include "host/config/reload.h"
#include "host/log.h"
#include "host/net/certificate.h"
#include "host/observe/monitor.h"

static void on_signal(uv_signal_t *handle, int number)
{
    struct host *host = handle->loop->data;
    if (number != SIGHUP) {
        host_stop(host);
    } else if (!host->is_stopping) {
        struct buffer need_restart = {0};
        reload(host, &need_restart, &(struct problem){0});
        buffer_free(&need_restart);
    }
}

static void catch_signals(struct host *host)
{
    static const int numbers[CAUGHT_SIGNAL_COUNT] = {SIGTERM, SIGINT, SIGHUP};
    for (int i = 0; i < CAUGHT_SIGNAL_COUNT; i++) {
        uv_signal_init(&host->loop, &host->signals[i]);
        uv_signal_start(&host->signals[i], on_signal, numbers[i]);
        /* They go on catching while the host stops, without keeping it alive. */
        uv_unref((uv_handle_t *)&host->signals[i]);
    }
}

bool host_load_dungeons(const struct settings *settings, struct catalog **out, struct problem *problem)
{
    *out = catalog_load(*settings->plans ? settings->plans : NULL, problem);
    return *out != NULL;
}

bool host_limit_store(struct host *host, const struct settings *settings, struct problem *problem)
{
    return store_limit_size(host->store, (uint64_t)settings->max_store_kilobytes * 1024) == STORE_OK ||
           problem_set(problem, "%s: %s", settings->data, store_error(host->store));
}

static bool open_store(struct host *host, struct problem *problem)
{
    host->store = store_open(host->settings.data, problem);
    if (!host->store)
        return false;
    if (store_counts(host->store)->damaged_batches > 0)
        log_line("journal-damaged batches=%" PRIu64, store_counts(host->store)->damaged_batches);
    return host_limit_store(host, &host->settings, problem);
}

/* The store comes before all else in the data folder, since its lock keeps a second server out. */
static bool open_parts(struct host *host, struct problem *problem)
{
    const struct settings *settings = &host->settings;
    return host_load_dungeons(settings, &host->catalog, problem) && open_store(host, problem) &&
           certificate_load(settings, &host->tls, problem) && feeds_open(&host->feeds, settings, problem) &&
           listeners_open(host, problem) && monitor_open(host, problem);
}

static void stop_listening(struct host *host)
{
    listeners_close(&host->listeners);
    service_close(&host->monitor);
    admin_close(&host->admin);
}

struct host *host_new(const struct settings *settings, const struct sources *sources, struct problem *problem)
{
    struct host *host = memory_alloc(sizeof *host);
    host->settings = *settings;
    host->sources = sources;
    host->metrics.started = clock_now();
    int status = uv_loop_init(&host->loop);
    if (status < 0) {
        problem_set(problem, "cannot start: %s", uv_strerror(status));
        free(host);
        return NULL;
    }
    host->loop.data = host;
    connections_init(host);
    sessions_init(host);
    commit_init(host);
    hasher_init(&host->hasher, &host->loop);
    catch_signals(host);

    if (!open_parts(host, problem)) {
        host_free(host);
        return NULL;
    }
    admin_open(host);
    admission_fit_descriptors(host);
    chores_start(host);
    return host;
}

void host_run(struct host *host)
{
    log_line("started version=%s data=%s", YENDOR_VERSION, log_quoted(host->settings.data).text);
    certificate_log(host->tls);
    listeners_announce(&host->listeners);
    uv_run(&host->loop, UV_RUN_DEFAULT);
    log_line("stopped");
}

void host_stop(struct host *host)
{
    if (host->is_stopping)
        return;
    host->is_stopping = true;
    stop_listening(host);
    chores_stop(host);
    commit_flush(host);
    connections_end_all(host, BYE_SHUTDOWN, "The server is stopping. Games are saved.");
}

static void close_handle(uv_handle_t *handle, void *unused)
{
    (void)unused;
    if (!uv_is_closing(handle))
        uv_close(handle, NULL);
}

void host_free(struct host *host)
{
    stop_listening(host);
    uv_walk(&host->loop, close_handle, NULL);
    uv_run(&host->loop, UV_RUN_DEFAULT);
    uv_loop_close(&host->loop);

    if (host->store) {
        commit_trim_journal(host);
        sessions_free(host);
        store_close(host->store);
    }
    feeds_close(&host->feeds);
    commit_free(host);
    connections_free(host);
    throttles_free(&host->throttles);
    tls_context_release(host->tls);
    catalog_free(host->catalog);
    free(host);
}
