#include "host/web/guard.h"

#include <openssl/ssl.h>
#include <openssl/x509v3.h>
#include <strings.h>

#include "host/env/config/values.h"

/* Those that are safe to repeat in a header. */
#define PLAIN_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_"

static bool is_ip(const char *text)
{
    return ip_parse(text, &(struct sockaddr_storage){0});
}

/* Only the last address is the proxy's own word: the visitor may have written the others. */
static bool believe_proxy(struct http_client *client)
{
    char list[HTTP_TEXT_SIZE], scheme[HTTP_TEXT_SIZE];
    if (!words_include(client->port->http->net->env->settings.web_proxies, client->address) ||
        !http_header(client, HEADER_FORWARDED_FOR, list))
        return true;
    const char *last = list + strlen(list);
    while (last > list && !strchr(", ", last[-1]))
        last--;
    if (strlen(last) >= IP_TEXT_SIZE || !is_ip(last))
        return http_refuse(client, HTTP_BAD_REQUEST, "X-Forwarded-For must end with an IP address.");
    text_copy(client->address, sizeof client->address, bytes_of(last));
    client->is_forwarded = true;
    client->is_secure = http_header(client, HEADER_FORWARDED_PROTO, scheme) && strcasecmp(scheme, "https") == 0;
    return true;
}

/* Another site can point its own name at this machine, but it cannot make an IP address its own. */
static bool is_our_name(const struct http *http, const char *host)
{
    const struct settings *settings = &http->net->env->settings;
    struct address address;
    if (!*host || host[strspn(host, PLAIN_CHARACTERS ":[]")] || !address_parse(host, &address, &(struct problem){0}) ||
        address.is_unix || *host == '.')
        return false;
    for (int i = 0; i < settings->web.count; i++)
        if (strcasecmp(settings->web.items[i].host, address.host) == 0)
            return true;
    return is_ip(address.host) || address_is_local(&address) || words_include(settings->web_hosts, address.host) ||
           (*settings->certificate && *http->tls &&
            X509_check_host(SSL_CTX_get0_certificate(*http->tls), address.host, 0, 0, NULL) == 1);
}

/* A program that is no browser sends no origin. */
static bool is_own_origin(const struct http_client *client, const char *host)
{
    char origin[HTTP_TEXT_SIZE], secure[HTTP_TEXT_SIZE + 8], plain[HTTP_TEXT_SIZE + 8];
    text_format(secure, sizeof secure, "https://%s", host);
    text_format(plain, sizeof plain, "http://%s", host);
    return !http_header(client, HEADER_ORIGIN, origin) || strcasecmp(origin, secure) == 0 ||
           (!client->is_secure && strcasecmp(origin, plain) == 0);
}

static bool may_speak(const struct http_client *client)
{
    const struct settings *settings = &client->port->http->net->env->settings;
    return client->is_secure || settings_allow_plain(settings, http_client_is_local(client));
}

static bool send_to_https(struct http_client *client, const char *host, const char *path)
{
    char header[3 * HTTP_TEXT_SIZE];
    bool is_plain = *path == '/' && !path[strspn(path, PLAIN_CHARACTERS "/")];
    text_format(header, sizeof header, "Location: https://%s%s\r\n", host, is_plain ? path : "/");
    http_respond(client, HTTP_REDIRECT, "text/plain", header,
                 bytes_of("This server takes only HTTPS from where you are.\n"));
    return false;
}

bool guard_allows(struct http_client *client, const char *path)
{
    char host[HTTP_TEXT_SIZE];
    http_header(client, HEADER_HOST, host);
    if (!is_our_name(client->port->http, host))
        return http_refuse(client, HTTP_FORBIDDEN,
                           "This server does not go by that name. Its host can add it to web_hosts.");
    if (!believe_proxy(client))
        return false;
    if (!is_own_origin(client, host))
        return http_refuse(client, HTTP_FORBIDDEN, "Pages from other sites may not use this server.");
    return may_speak(client) || send_to_https(client, host, path);
}
