#include "host/app/site.h"

#include <sodium.h>

#include "host/app/api.h"
#include "host/app/host.h"
#include "host/env/config/values.h"
#include "host/web/files.h"
#include "host/web/guard.h"

static const char headers[] =
    "Content-Security-Policy: default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'\r\n"
    "X-Content-Type-Options: nosniff\r\n"
    "Referrer-Policy: same-origin\r\n"
    "Cache-Control: no-cache\r\n";

/* Every user of this machine can reach a loopback port, and a private server lets anyone be anyone. */
static bool has_key(struct http_client *client)
{
    const char *key = CONTAINER_OF(client->port, struct host, site)->site_key;
    char parameter[HTTP_TEXT_SIZE], wanted[HTTP_TEXT_SIZE];
    text_format(wanted, sizeof wanted, "key=%s", key);
    for (int i = 0; *key && http_parameter(client, i, parameter); i++)
        if (strlen(parameter) == strlen(wanted) && sodium_memcmp(parameter, wanted, strlen(wanted)) == 0)
            return true;
    return !*key || http_refuse(client, HTTP_FORBIDDEN, "Open the address that yendor --web printed.");
}

static void answer(struct http_client *client, const char *path)
{
    static const char api[] = "/api/";
    if (!guard_allows(client, path))
        return;
    bool is_for_api = strncmp(path, api, strlen(api)) == 0;
    /* HTTP has no logins, so then it serves only the page's own files, which are the same on every server. */
    if (!client->port->http->net->env->settings.guests) {
        if (is_for_api)
            api_refuse(client, &(struct refusal){ERROR_DENIED, {"This server shows nothing before a login."}});
        else
            files_serve(client, path);
        return;
    }
    if (!is_for_api)
        files_serve(client, path);
    else if (has_key(client))
        api_serve(&CONTAINER_OF(client->port, struct host, site)->rooms, client, path + strlen(api));
}

static bool allows_websocket(struct http_client *client, const char *path)
{
    return guard_allows(client, path) && has_key(client) &&
           (strcmp(path, "/ws") == 0 || http_refuse(client, HTTP_NOT_FOUND, "The WebSocket is at /ws."));
}

/* A port takes both HTTP and HTTPS; this is the one to tell people. */
static const char *scheme_of(const struct host *host, const struct address *address)
{
    const struct settings *settings = &host->env.settings;
    if (address->is_unix)
        return "";
    bool takes_plain = settings_allow_plain(settings, address_is_local(address));
    return host->site.offers_tls && (*settings->certificate || !takes_plain) ? "https://" : "http://";
}

static struct problem url_of(const struct host *host, int listener)
{
    const struct address *address = &host->site.listeners.items[listener].address;
    char text[ADDRESS_TEXT_SIZE];
    struct problem url;
    address_format(address, text);
    problem_set(&url, "%s%s", scheme_of(host, address), text);
    return url;
}

/* Behind a proxy the port and the scheme are the proxy's. A listener on every address does not know its own name. */
void site_find_address(struct host *host)
{
    const struct settings *settings = &host->env.settings;
    if (settings->web.count == 0)
        return;
    char name[SETTING_TEXT_SIZE], text[ADDRESS_TEXT_SIZE];
    struct address address = host->site.listeners.items[0].address;
    const char *scheme = scheme_of(host, &address);
    if (!words_take(&(const char *){settings->web_hosts}, name))
        text_copy(name, sizeof name,
                  bytes_of(address.is_unix || words_include(":: 0.0.0.0", address.host) ? "YOUR.HOST" : address.host));
    text_copy(address.host, sizeof address.host, bytes_of(name));
    address_format(&address, text);
    bool is_proxied = *settings->web_proxies || address.is_unix;
    text_format(host->env.page_address, sizeof host->env.page_address, "%s%s", is_proxied ? "https://" : scheme,
                is_proxied ? name : text);
}

static bool listen_on(struct host *host, const struct address_list *addresses, struct problem *problem)
{
    if (!http_listen(&host->http, &host->site, addresses, problem))
        return problem_set(problem, "web: %s", problem->text);
    for (int i = 0; i < host->site.listeners.count; i++)
        log_line("web address=%s", url_of(host, i).text);
    return true;
}

bool site_open(struct host *host, struct problem *problem)
{
    host->site = (struct http_port){.answer = answer,
                                    .allows_websocket = allows_websocket,
                                    .headers = headers,
                                    .offers_tls = host->sockets.tls != NULL,
                                    .keeps_alive = true,
                                    .limits_addresses = true,
                                    .most_waiting = &host->peers.net.admission.most_web_requests};
    if (!listen_on(host, &host->env.settings.web, problem))
        return false;
    site_find_address(host);
    return true;
}

bool serve_web(struct peer *peer, const struct request *request, struct refusal *refusal)
{
    struct host *host = CONTAINER_OF(peer->env, struct host, env);
    if (!peer->env->settings.is_private || peer->env->is_stopping)
        return refuse(refusal, ERROR_DENIED, "Only your own private server opens a web port when asked.");
    if (host->site.listeners.count == 0) {
        unsigned char secret[sizeof host->site_key / 2];
        randombytes_buf(secret, sizeof secret);
        sodium_bin2hex(host->site_key, sizeof host->site_key, secret, sizeof secret);
        if (!listen_on(host, &(struct address_list){1, .items = {{.host = "127.0.0.1"}}}, &refusal->why)) {
            listeners_close(&host->site.listeners);
            refusal->code = ERROR_UNAVAILABLE;
            return false;
        }
        host_fit_descriptors(host);
    }
    struct container fields = send_ok_open(peer, request->type);
    put_text(put_name(&fields, "address"), url_of(host, 0).text);
    put_text(put_name(&fields, "key"), host->site_key);
    send_ok_close(peer, &fields);
    return true;
}
