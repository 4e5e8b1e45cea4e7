#include "host/app/host.h"

#include <inttypes.h>

#include "common/net/tls.h"
#include "host/app/monitor.h"
#include "host/app/site.h"
#include "host/app/tournament_files.h"
#include "host/net/admission.h"
#include "host/net/certificate.h"
#include "host/session/keys.h"

static void on_signal(uv_signal_t *handle, int number)
{
    struct host *host = handle->loop->data;
    if (number == SIGHUP)
        host->admin.wants_reload = true;
    else
        host_stop(host);
}

static void catch_signals(struct host *host)
{
    static const int numbers[CAUGHT_SIGNAL_COUNT] = {SIGTERM, SIGINT, SIGHUP};
    for (int i = 0; i < CAUGHT_SIGNAL_COUNT; i++) {
        uv_signal_init(&host->env.loop, &host->signals[i]);
        uv_signal_start(&host->signals[i], on_signal, numbers[i]);
        /* They go on catching while the host stops, without keeping it alive. */
        uv_unref((uv_handle_t *)&host->signals[i]);
    }
}

bool host_limit_store(struct host *host, const struct settings *settings, struct problem *problem)
{
    return store_limit_size(host->env.store, (uint64_t)settings->max_store_kilobytes * 1024) == STORE_OK ||
           problem_set(problem, "%s: %s", settings->data, store_error(host->env.store));
}

void host_fit_descriptors(struct host *host)
{
    admission_fit_descriptors(
        &host->peers.net, host->sockets.listeners.count + host->monitor.listeners.count + host->site.listeners.count,
        host->site.listeners.count > 0);
}

static bool open_store(struct host *host, struct problem *problem)
{
    host->env.store = store_open(host->env.settings.data, problem);
    if (!host->env.store)
        return settings_blame(&host->env.settings, host->env.settings.data, problem);
    if (store_counts(host->env.store)->damaged_batches > 0)
        log_line("journal-damaged batches=%" PRIu64, store_counts(host->env.store)->damaged_batches);
    return host_limit_store(host, &host->env.settings, problem);
}

/* The store comes before all else in the data folder, since its lock keeps a second server out. */
static bool open_parts(struct host *host, struct problem *problem)
{
    const struct settings *settings = &host->env.settings;
    host->env.catalog = catalog_load_configured(settings, problem);
    struct buffer notes = {0};
    bool is_open = host->env.catalog && open_store(host, problem) &&
                   tournament_files_take_on(host, settings, host->env.catalog, &notes, problem);
    buffer_free(&notes);
    return is_open && certificate_load(settings, &host->sockets.tls, problem) &&
           xlog_files_open(&host->env.xlog_files, settings, problem) &&
           sockets_listen(&host->sockets, &host->peers.net, problem) && monitor_open(host, problem) &&
           site_open(host, problem);
}

static void stop_listening(struct host *host)
{
    listeners_close(&host->sockets.listeners);
    listeners_close(&host->monitor.listeners);
    listeners_close(&host->site.listeners);
    admin_close(&host->admin);
}

struct host *host_new(const struct settings *settings, const struct sources *sources, struct problem *problem)
{
    struct host *host = memory_alloc(sizeof *host);
    host->env.settings = *settings;
    host->sources = sources;
    host->env.metrics.started = clock_now();
    int status = uv_loop_init(&host->env.loop);
    if (status < 0) {
        problem_set(problem, "cannot start: %s", uv_strerror(status));
        free(host);
        return NULL;
    }
    host->env.loop.data = host;
    peers_init(&host->peers, &host->env);
    rooms_init(&host->rooms, &host->env);
    host->http = (struct http){&host->peers.net, &host->sockets.tls};
    catch_signals(host);

    if (!open_parts(host, problem)) {
        host_free(host);
        return NULL;
    }
    host->admin = (struct admin){&host->env, &host->peers, &host->rooms};
    admin_open(&host->admin);
    host_fit_descriptors(host);
    housekeeping_start(host);
    commit_start(host);
    return host;
}

void host_run(struct host *host)
{
    log_line("started version=%s data=%s", YENDOR_VERSION, log_quoted(host->env.settings.data).text);
    certificate_log(host->sockets.tls);
    listeners_announce(&host->sockets.listeners);
    uv_run(&host->env.loop, UV_RUN_DEFAULT);
    log_line("stopped");
}

void host_stop(struct host *host)
{
    if (host->env.is_stopping)
        return;
    host->env.is_stopping = true;
    stop_listening(host);
    housekeeping_stop(host);
    for (struct peer *each = TAILQ_FIRST(&host->peers.all); each; each = TAILQ_NEXT(each, link))
        peer_end(each, BYE_SHUTDOWN, "The server is stopping. Games are saved.");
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
    http_stop(&host->http);
    uv_walk(&host->env.loop, close_handle, NULL);
    uv_run(&host->env.loop, UV_RUN_DEFAULT);
    http_free(&host->http);
    uv_loop_close(&host->env.loop);

    if (host->env.store) {
        sessions_trim_journal(&host->rooms.sessions);
        sessions_free(&host->rooms.sessions);
        store_close(host->env.store);
    }
    xlog_files_close(&host->env.xlog_files);
    roster_free(&host->rooms.roster);
    peers_free(&host->peers);
    throttles_free(&host->env.throttles);
    tls_context_release(host->sockets.tls);
    catalog_free(host->env.catalog);
    free(host);
}
