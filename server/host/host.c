#include "host/host.h"

#include <inttypes.h>

#include "common/memory.h"
#include "common/net/tls.h"
#include "host/log.h"
#include "host/net/certificate.h"
#include "host/plans/catalog.h"

static void on_stop_signal(uv_signal_t *handle, int number)
{
    (void)number;
    host_stop(handle->loop->data);
}

static void catch_stop_signals(struct host *host)
{
    static const int numbers[STOP_SIGNAL_COUNT] = {SIGTERM, SIGINT};
    for (int i = 0; i < STOP_SIGNAL_COUNT; i++) {
        uv_signal_init(&host->loop, &host->stop_signals[i]);
        uv_signal_start(&host->stop_signals[i], on_stop_signal, numbers[i]);
        /* They go on catching while the host stops, without keeping it alive. */
        uv_unref((uv_handle_t *)&host->stop_signals[i]);
    }
}

static bool load_dungeons(struct host *host, struct problem *problem)
{
    host->catalog = catalog_load(*host->settings.plans ? host->settings.plans : NULL, problem);
    return host->catalog != NULL;
}

static bool open_store(struct host *host, struct problem *problem)
{
    host->store = store_open(host->settings.data, problem);
    if (!host->store)
        return false;
    if (store_counts(host->store)->damaged_batches > 0)
        log_line("journal-damaged batches=%" PRIu64, store_counts(host->store)->damaged_batches);
    return store_limit_size(host->store, (uint64_t)host->settings.max_store_kilobytes * 1024) == STORE_OK ||
           problem_set(problem, "%s: %s", host->settings.data, store_error(host->store));
}

static bool load_certificate(struct host *host, struct problem *problem)
{
    if (host->settings.is_private)
        return true;
    host->tls = certificate_load(&host->settings, problem);
    return host->tls != NULL;
}

struct host *host_new(const struct settings *settings, struct problem *problem)
{
    struct host *host = memory_alloc(sizeof *host);
    host->settings = *settings;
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
    catch_stop_signals(host);

    if (!load_dungeons(host, problem) || !open_store(host, problem) || !load_certificate(host, problem) ||
        !listeners_open(host, problem)) {
        host_free(host);
        return NULL;
    }
    chores_start(host);
    return host;
}

void host_run(struct host *host)
{
    log_line("started version=%s data=%s", YENDOR_VERSION, host->settings.data);
    listeners_announce(&host->listeners);
    uv_run(&host->loop, UV_RUN_DEFAULT);
    log_line("stopped");
}

void host_stop(struct host *host)
{
    if (host->is_stopping)
        return;
    host->is_stopping = true;
    listeners_close(&host->listeners);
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
    listeners_close(&host->listeners);
    uv_walk(&host->loop, close_handle, NULL);
    uv_run(&host->loop, UV_RUN_DEFAULT);
    uv_loop_close(&host->loop);

    if (host->store) {
        commit_trim_journal(host);
        sessions_free(host);
        store_close(host->store);
    }
    commit_free(host);
    connections_free(host);
    throttles_free(&host->throttles);
    tls_context_release(host->tls);
    if (host->catalog)
        catalog_free(host->catalog);
    free(host);
}
