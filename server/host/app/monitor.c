#include "host/app/monitor.h"

#include "host/app/host.h"
#include "host/app/http.h"
#include "host/app/prometheus.h"

/* Why games are not being kept safe, or NULL. */
static const char *find_trouble(const struct host *host)
{
    if (env_pause(&host->env))
        return env_pause(&host->env);
    if (!TAILQ_EMPTY(&host->rooms.sessions.awaiting_save))
        return store_error(host->env.store);
    return host->housekeeping.sync_has_been_failing ? host->housekeeping.sync_problem.text : NULL;
}

static enum http_status write_page(const struct host *host, struct bytes path, struct buffer *body)
{
    if (bytes_equal(path, bytes_of("/metrics"))) {
        prometheus_print(host, body);
        return HTTP_OK;
    }
    if (bytes_equal(path, bytes_of("/health")) || bytes_equal(path, bytes_of("/healthz"))) {
        const char *trouble = find_trouble(host);
        buffer_printf(body, "%s\n", trouble ? trouble : "ok");
        return trouble ? HTTP_UNAVAILABLE : HTTP_OK;
    }
    return HTTP_NOT_FOUND;
}

static bool answer(struct caller *caller)
{
    const struct host *host = CONTAINER_OF(caller->service, struct host, monitor);
    struct http_request request;
    enum http_status status = http_read_request(buffer_bytes(&caller->request), &request);
    if (status == HTTP_INCOMPLETE)
        return false;
    struct buffer body = {0}, response = {0};
    if (status == HTTP_OK)
        status = write_page(host, request.path, &body);
    if (body.size == 0)
        buffer_printf(&body, "This port serves GET /metrics and GET /health.\n");
    http_add_response(&response, &request, status, buffer_bytes(&body));
    stream_write(caller->stream, buffer_bytes(&response));
    stream_finish(caller->stream);
    buffer_free(&body);
    buffer_free(&response);
    return true;
}

bool monitor_open(struct host *host, struct problem *problem)
{
    static const struct service_events events = {.on_request = answer};
    if (!service_open(&host->monitor, &host->env.loop, &host->env.settings.metrics, &events, problem))
        return problem_set(problem, "metrics: %s", problem->text);
    for (int i = 0; i < host->monitor.listeners.count; i++) {
        char text[ADDRESS_TEXT_SIZE];
        address_format(&host->monitor.listeners.items[i].address, text);
        log_line("metrics address=%s", text);
    }
    return true;
}
