#include "host/app/site.h"

#include "host/app/host.h"
#include "host/web/files.h"
#include "host/web/guard.h"

static const char headers[] =
    "Content-Security-Policy: default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'\r\n"
    "X-Content-Type-Options: nosniff\r\n"
    "Referrer-Policy: same-origin\r\n"
    "Cache-Control: no-cache\r\n";

static void answer(struct http_client *client, const char *path)
{
    if (guard_allows(client, path) && !files_serve(client, path))
        http_refuse(client, HTTP_NOT_FOUND, "There is no such page.");
}

static bool allows_websocket(struct http_client *client, const char *path)
{
    return guard_allows(client, path) &&
           (strcmp(path, "/ws") == 0 || http_refuse(client, HTTP_NOT_FOUND, "The WebSocket is at /ws."));
}

bool site_open(struct host *host, struct problem *problem)
{
    const struct settings *settings = &host->env.settings;
    host->site = (struct http_port){.answer = answer,
                                    .allows_websocket = allows_websocket,
                                    .headers = headers,
                                    .offers_tls = host->sockets.tls != NULL,
                                    .keeps_alive = true,
                                    .most_waiting = &host->peers.net.admission.most_web_requests};
    if (!http_listen(&host->http, &host->site, &settings->web, problem))
        return problem_set(problem, "web: %s", problem->text);
    for (int i = 0; i < host->site.listeners.count; i++) {
        const struct address *address = &host->site.listeners.items[i].address;
        bool is_plain =
            !host->site.offers_tls ||
            (!*settings->certificate && (settings->plain_from == PLAIN_FROM_ANYWHERE ||
                                         (settings->plain_from == PLAIN_FROM_LOCAL && address_is_local(address))));
        char text[ADDRESS_TEXT_SIZE];
        address_format(address, text);
        log_line("web address=%s%s", address->is_unix ? "" : is_plain ? "http://" : "https://", text);
    }
    return true;
}
