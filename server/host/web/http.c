#include "host/web/http.h"

#include <libwebsockets.h>
#include <sys/resource.h>

#include "common/memory.h"
#include "common/net/stream.h"
#include "host/env/config/values.h"
#include "host/net/origins.h"
#include "host/web/websocket.h"

enum {
    REQUEST_SECONDS = 10,
    MOST_HEADER_BYTES = 8192,
    /* Of those waiting, an address that is not this machine may have one part in so many. */
    ADDRESS_SHARE = 8,
    /* A browser opens about so many, so an address may open so many times connections_per_minute. */
    SOCKETS_A_VISIT = 7,
    LEAST_DESCRIPTOR_BOUND = 65536,
    /* A WebSocket has a buffer of as many bytes as it reads at once. */
    PLAIN_READ_BYTES = 256,
    TLS_READ_BYTES = SSL3_RT_MAX_PLAIN_LENGTH,
    SEND_BYTES = 256 * 1024, /* The most that one system call sends. */
};

void http_set_deadline(struct http_client *client, int seconds)
{
    struct http_port *port = client->port;
    if (client->deadline)
        TAILQ_REMOVE(&port->waiting, client, link);
    port->waiting_count += (seconds > 0) - (client->deadline > 0);
    client->deadline = seconds ? env_now(port->http->net->env) + (uint64_t)seconds * SECOND : 0;
    if (client->deadline)
        TAILQ_INSERT_TAIL(&port->waiting, client, link);
}

/* The library finds out in its own time, so nothing is called back from here. */
void http_hang_up(struct http_client *client)
{
    http_set_deadline(client, 0);
    shutdown(client->descriptor, SHUT_RDWR);
    lws_callback_on_writable(client->wsi);
}

static void hang_up_on_the_late(uv_timer_t *timer)
{
    struct http_port *port = timer->data;
    for (struct http_client *each = TAILQ_FIRST(&port->waiting), *next; each; each = next) {
        next = TAILQ_NEXT(each, link);
        if (each->deadline <= env_now(port->http->net->env))
            http_hang_up(each);
    }
}

bool http_client_is_local(const struct http_client *client)
{
    struct sockaddr_storage ip;
    return !client->is_forwarded && (strcmp(client->address, UNIX_ADDRESS) == 0 ||
                                     (ip_parse(client->address, &ip) && ip_is_loopback((struct sockaddr *)&ip)));
}

bool http_header(const struct http_client *client, enum http_header header, char out[HTTP_TEXT_SIZE])
{
    static const char proto[] = "x-forwarded-proto:";
    static const enum lws_token_indexes tokens[] = {WSI_TOKEN_HTTP_ACCEPT_ENCODING, WSI_TOKEN_HOST, WSI_TOKEN_ORIGIN,
                                                    WSI_TOKEN_HTTP_IF_NONE_MATCH, WSI_TOKEN_X_FORWARDED_FOR};
    int size = header == HEADER_FORWARDED_PROTO
                   ? lws_hdr_custom_copy(client->wsi, out, HTTP_TEXT_SIZE, proto, sizeof proto - 1)
                   : lws_hdr_copy(client->wsi, out, HTTP_TEXT_SIZE, tokens[header]);
    if (size <= 0)
        *out = '\0';
    return header == HEADER_FORWARDED_PROTO ? size > 0 : size != 0;
}

bool http_parameter(const struct http_client *client, int index, char out[HTTP_TEXT_SIZE])
{
    return lws_hdr_copy_fragment(client->wsi, out, HTTP_TEXT_SIZE, WSI_TOKEN_HTTP_URI_ARGS, index) >= 0;
}

static bool has(const struct http_client *client, enum lws_token_indexes token)
{
    return lws_hdr_total_length(client->wsi, token) > 0;
}

/* Nothing here takes a body, and one that is left unread would be taken for the next request. */
static bool stays_open(const struct http_client *client)
{
    return client->port->keeps_alive && has(client, WSI_TOKEN_GET_URI) && !has(client, WSI_TOKEN_UPGRADE) &&
           !has(client, WSI_TOKEN_HTTP_CONTENT_LENGTH) && !has(client, WSI_TOKEN_HTTP_TRANSFER_ENCODING);
}

static const char *phrase_for(enum http_code status)
{
    switch (status) {
    case HTTP_OK: return "OK";
    case HTTP_NOT_MODIFIED: return "Not Modified";
    case HTTP_REDIRECT: return "Temporary Redirect";
    case HTTP_FORBIDDEN: return "Forbidden";
    case HTTP_NOT_FOUND: return "Not Found";
    case HTTP_BAD_METHOD: return "Method Not Allowed";
    case HTTP_TOO_MANY: return "Too Many Requests";
    case HTTP_UNAVAILABLE: return "Service Unavailable";
    default: return "Bad Request";
    }
}

void http_respond(struct http_client *client, enum http_code status, const char *type, const char *headers,
                  struct bytes body)
{
    struct buffer out = {0};
    buffer_printf(&out,
                  "%*sHTTP/1.1 %d %s\r\nContent-Type: %s\r\nContent-Length: %zu\r\nAllow: GET, HEAD\r\n%s%s%s\r\n",
                  (int)LWS_PRE, "", (int)status, phrase_for(status), type, body.size, client->port->headers, headers,
                  stays_open(client) ? "" : "Connection: close\r\n");
    if (!has(client, WSI_TOKEN_HEAD_URI) && status != HTTP_NOT_MODIFIED)
        buffer_add(&out, body.data, body.size);
    /* The library keeps what the kernel does not take. */
    if (lws_write(client->wsi, (unsigned char *)out.data + LWS_PRE, out.size - LWS_PRE, LWS_WRITE_HTTP_FINAL) < 0)
        http_hang_up(client);
    buffer_free(&out);
}

bool http_refuse(struct http_client *client, enum http_code status, const char *text)
{
    char line[sizeof(struct problem) + 1];
    text_format(line, sizeof line, "%s\n", text);
    http_respond(client, status, "text/plain; charset=utf-8", "", bytes_of(line));
    return false;
}

/* A proxy may bring one visitor after another on the same socket. */
static void learn_address(struct http_client *client)
{
    struct sockaddr_storage ip = {0};
    getpeername(client->descriptor, (struct sockaddr *)&ip, &(socklen_t){sizeof ip});
    if (ip.ss_family == AF_INET || ip.ss_family == AF_INET6)
        ip_format((struct sockaddr *)&ip, client->address);
    else if (ip.ss_family == AF_UNIX)
        text_copy(client->address, sizeof client->address, bytes_of(UNIX_ADDRESS));
    client->is_forwarded = false;
    /* Not lws_is_ssl, which is true of every socket on a port that offers no TLS. */
    client->is_secure = client->wsi && lws_get_ssl(client->wsi);
}

static int on_request(struct http_client *client, const char *path)
{
    learn_address(client);
    if (has(client, WSI_TOKEN_GET_URI) || has(client, WSI_TOKEN_HEAD_URI))
        client->port->answer(client, path);
    else
        http_refuse(client, HTTP_BAD_METHOD, "Only GET and HEAD are served here.");
    http_set_deadline(client, REQUEST_SECONDS);
    return stays_open(client) ? lws_http_transaction_completed(client->wsi) : -1;
}

/* The library loops for ever if a WebSocket pauses or closes while OpenSSL holds the rest of a record, so a secure one
 * reads records whole. The size is shared by all, but a buffer is made from it only now, as its WebSocket opens. */
static void choose_read_size(const struct http_client *client)
{
    struct lws_protocols *shared = (struct lws_protocols *)lws_get_protocol(client->wsi);
    shared->rx_buffer_size = client->is_secure ? TLS_READ_BYTES : PLAIN_READ_BYTES;
}

static int on_upgrade(struct http_client *client, const char *protocol)
{
    char path[HTTP_TEXT_SIZE] = "";
    lws_hdr_copy(client->wsi, path, sizeof path, WSI_TOKEN_GET_URI);
    learn_address(client);
    choose_read_size(client);
    if (strcasecmp(protocol, "websocket") == 0 && client->port->allows_websocket)
        return client->port->allows_websocket(client, path) ? 0 : -1;
    /* An offer of HTTP/2 is passed over. */
    on_request(client, path);
    return -1;
}

/* At each handshake, so that a reload renews it. */
static int choose_certificate(SSL *ssl, void *http)
{
    SSL_CTX *current = *((struct http *)http)->tls;
    STACK_OF(X509) *chain = NULL;
    return current && SSL_CTX_get0_chain_certs(current, &chain) &&
           SSL_use_cert_and_key(ssl, SSL_CTX_get0_certificate(current), SSL_CTX_get0_privatekey(current), chain, 1);
}

static void prepare_tls(SSL_CTX *context, struct http *http)
{
    SSL_CTX_set_cert_cb(context, choose_certificate, http);
    if (SSL_CTX_get_min_proto_version(context) < TLS1_2_VERSION)
        SSL_CTX_set_min_proto_version(context, TLS1_2_VERSION);
    SSL_CTX_set_options(context, SSL_OP_NO_RENEGOTIATION);
    SSL_CTX_set_session_cache_mode(context, SSL_SESS_CACHE_OFF);
}

static int on_event(struct lws *wsi, enum lws_callback_reasons reason, void *user, void *in, size_t size)
{
    if (reason == LWS_CALLBACK_OPENSSL_LOAD_EXTRA_SERVER_VERIFY_CERTS)
        prepare_tls(user, lws_context_user(lws_get_context(wsi)));
    struct http_client *client = wsi ? lws_get_opaque_user_data(wsi) : NULL;
    if (!client)
        return 0;
    switch (reason) {
    case LWS_CALLBACK_HTTP: return on_request(client, in);
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE: return on_upgrade(client, in);
    case LWS_CALLBACK_ESTABLISHED: return websocket_open(user, client);
    case LWS_CALLBACK_RECEIVE: websocket_received(user, (struct bytes){in, size}); return 0;
    case LWS_CALLBACK_SERVER_WRITEABLE: websocket_writable(user); return 0;
    case LWS_CALLBACK_CLOSED: websocket_closed(user); return 0;
    case LWS_CALLBACK_RAW_ADOPT: return -1; /* What the library makes of CONNECT. */
    case LWS_CALLBACK_WSI_DESTROY:
        http_set_deadline(client, 0);
        lws_set_opaque_user_data(wsi, NULL);
        free(client);
        return 0;
    default: return 0;
    }
}

/* A proxy's sockets are those of many visitors. */
static bool is_limited(const struct http_client *client)
{
    const struct settings *settings = &client->port->http->net->env->settings;
    return client->port->limits_addresses && (settings->limit_local || !http_client_is_local(client)) &&
           !words_include(settings->web_proxies, client->address);
}

/* Before any TLS handshake, which is the costly part. */
static bool is_within_rate(const struct http_client *client)
{
    struct env *env = client->port->http->net->env;
    char name[THROTTLE_NAME_SIZE];
    text_format(name, sizeof name, "web sockets %s", client->origin);
    struct rate rate = {env->settings.connections_per_minute, MINUTE};
    rate.count = int_min(rate.count, INT_MAX / SOCKETS_A_VISIT) * SOCKETS_A_VISIT;
    bool is_within = !is_limited(client) || throttle_take(&env->throttles, name, rate, env_now(env)) == 0;
    env->metrics.rate_refusals += !is_within;
    return is_within;
}

/* A newcomer takes the place of the oldest, so those who stall cannot block the door: first, of its own address. */
static void keep_within_bounds(struct http_client *newest)
{
    struct http_port *port = newest->port;
    struct http_client *oldest = NULL;
    int count = 0;
    if (is_limited(newest))
        for (struct http_client *each = TAILQ_FIRST(&port->waiting); each; each = TAILQ_NEXT(each, link))
            if (strcmp(each->origin, newest->origin) == 0 && count++ == 0)
                oldest = each;
    if (count <= 1 + *port->most_waiting / ADDRESS_SHARE)
        oldest = port->waiting_count > *port->most_waiting ? TAILQ_FIRST(&port->waiting) : NULL;
    if (oldest)
        http_hang_up(oldest);
}

static void adopt(struct listener *listener, struct stream *stream)
{
    struct http_port *port = listener->owner;
    struct http_client *client = memory_alloc(sizeof *client);
    *client = (struct http_client){.port = port, .descriptor = stream_detach(stream)};
    learn_address(client);
    origin_name(client->address, client->origin);
    lws_adoption_type type = LWS_ADOPT_SOCKET | LWS_ADOPT_HTTP | (port->offers_tls ? LWS_ADOPT_ALLOW_SSL : 0);
    lws_sock_file_fd_type socket = {client->descriptor};
    if (*client->address && client->descriptor < port->http->descriptor_bound && memory_has_room() &&
        is_within_rate(client))
        client->wsi = lws_adopt_descriptor_vhost(port->http->vhost, type, socket, NULL, NULL);
    else if (client->descriptor >= 0)
        close(client->descriptor);
    if (!client->wsi) {
        free(client);
        return;
    }
    lws_set_opaque_user_data(client->wsi, client);
    http_set_deadline(client, REQUEST_SECONDS);
    keep_within_bounds(client);
}

/* The library makes tables as long as the limit on descriptors is at this moment, which may be a billion. */
static struct lws_context *create_context(struct http *http, const struct lws_context_creation_info *info)
{
    struct rlimit limit;
    getrlimit(RLIMIT_NOFILE, &limit);
    rlim_t most = (rlim_t)http->net->env->settings.max_connections + LEAST_DESCRIPTOR_BOUND;
    most = most < limit.rlim_max ? most : limit.rlim_max;
    if (setrlimit(RLIMIT_NOFILE, &(struct rlimit){most, limit.rlim_max}) != 0)
        most = limit.rlim_cur;
    http->descriptor_bound = most < INT_MAX ? (int)most : INT_MAX;
    struct lws_context *context = lws_create_context(info);
    setrlimit(RLIMIT_NOFILE, &limit);
    return context;
}

static bool start_library(struct http *http, struct problem *problem)
{
    static struct lws_protocols protocols[] = {
        {"yendor", on_event, sizeof(struct websocket), .tx_packet_size = SEND_BYTES}, {0}};
    /* Its pings would end a reader who is merely slow. */
    static const lws_retry_bo_t no_pings;
    lws_set_log_level(0, NULL);
    const struct lws_context_creation_info info = {
        .port = CONTEXT_PORT_NO_LISTEN_SERVER,
        .protocols = protocols,
        .options = LWS_SERVER_OPTION_LIBUV | LWS_SERVER_OPTION_EXPLICIT_VHOSTS |
                   LWS_SERVER_OPTION_CREATE_VHOST_SSL_CTX | LWS_SERVER_OPTION_ALLOW_NON_SSL_ON_SSL_PORT |
                   LWS_SERVER_OPTION_ALLOW_HTTP_ON_HTTPS_LISTENER | LWS_SERVER_OPTION_DISABLE_OS_CA_CERTS |
                   LWS_SERVER_OPTION_UV_NO_SIGSEGV_SIGFPE_SPIN,
        .foreign_loops = (void *[]){&http->net->env->loop},
        .pcontext = &http->context,
        .user = http,
        .alpn = "http/1.1",
        .max_http_header_data = MOST_HEADER_BYTES,
        .pt_serv_buf_size = LWS_PRE + TLS_READ_BYTES,
        .retry_and_idle_policy = &no_pings,
        .uid = -1,
        .gid = -1,
    };
    http->context = create_context(http, &info);
    http->vhost = http->context ? lws_create_vhost(http->context, &info) : NULL;
    return http->vhost ||
           problem_set(problem, "libwebsockets cannot start on libuv; is libwebsockets-evlib-uv installed?");
}

bool http_listen(struct http *http, struct http_port *port, const struct address_list *addresses,
                 struct problem *problem)
{
    uv_loop_t *loop = &http->net->env->loop;
    if (addresses->count == 0)
        return true;
    if (!listeners_open(&port->listeners, loop, addresses, &(struct listener){.on_stream = adopt, .owner = port},
                        problem) ||
        !(http->vhost || start_library(http, problem)))
        return false;
    port->http = http;
    TAILQ_INIT(&port->waiting);
    uv_timer_init(loop, &port->clock);
    port->clock.data = port;
    uv_timer_start(&port->clock, hang_up_on_the_late, SECOND, SECOND);
    uv_unref((uv_handle_t *)&port->clock);
    return true;
}

void http_stop(struct http *http)
{
    if (http->context && !http->is_stopped)
        lws_context_destroy(http->context);
    http->is_stopped = true;
}

void http_free(struct http *http)
{
    if (http->context)
        lws_context_destroy(http->context);
    buffer_free(&http->output);
}
