#include "host/app/monitor.h"

#include "host/app/host.h"
#include "host/app/prometheus.h"
#include "host/net/service.h"

/* Why games are not being kept safe, or NULL. */
static const char *find_trouble(const struct host *host)
{
    if (env_pause(&host->env))
        return env_pause(&host->env);
    if (!TAILQ_EMPTY(&host->rooms.sessions.awaiting_save))
        return store_error(host->env.store);
    return host->housekeeping.sync_has_been_failing ? host->housekeeping.sync_problem.text : NULL;
}

static void answer(struct http_client *client, const char *path)
{
    struct host *host = CONTAINER_OF(client->port, struct host, monitor);
    enum http_code status = HTTP_OK;
    struct buffer body = {0};
    if (strcmp(path, "/metrics") == 0) {
        prometheus_print(host, &body);
        host->env.metrics.longest_hold = 0;
    } else if (strcmp(path, "/health") == 0 || strcmp(path, "/healthz") == 0) {
        const char *trouble = find_trouble(host);
        buffer_printf(&body, "%s\n", trouble ? trouble : "ok");
        status = trouble ? HTTP_UNAVAILABLE : HTTP_OK;
    } else {
        buffer_printf(&body, "This port serves GET /metrics and GET /health.\n");
        status = HTTP_NOT_FOUND;
    }
    http_respond(client, status, "text/plain; version=0.0.4; charset=utf-8", "", buffer_bytes(&body));
    buffer_free(&body);
}

bool monitor_open(struct host *host, struct problem *problem)
{
    static const int most_waiting = MOST_CALLERS;
    host->monitor = (struct http_port){.answer = answer, .headers = "", .most_waiting = &most_waiting};
    if (!http_listen(&host->http, &host->monitor, &host->env.settings.metrics, problem))
        return problem_set(problem, "metrics: %s", problem->text);
    for (int i = 0; i < host->monitor.listeners.count; i++) {
        char text[ADDRESS_TEXT_SIZE];
        address_format(&host->monitor.listeners.items[i].address, text);
        log_line("metrics address=%s", text);
    }
    return true;
}
