/* HTTP, by libwebsockets on our loop. Our own listeners accept the sockets, so that addresses mean the same in every
 * setting, and those who have yet to ask or to be answered are bounded in number and in time. */
#pragma once

#include <openssl/types.h>

#include "host/net/connection.h"
#include "host/net/listener.h"

enum { HTTP_TEXT_SIZE = 512 };

struct http_client;

/* Listeners that serve the same things. */
struct http_port {
    struct http *http;
    struct listeners listeners;
    /* For a GET or HEAD, and must call http_respond. */
    void (*answer)(struct http_client *client, const char *path);
    /* Whether a WebSocket may open; if not, it must call http_respond. NULL where there are none. */
    bool (*allows_websocket)(struct http_client *client, const char *path);
    const char *headers; /* Lines for every response. */
    bool offers_tls, keeps_alive, limits_addresses;
    const int *most_waiting;
    uv_timer_t clock; /* For their deadlines, which hold while the server stops too. */
    int waiting_count;
    TAILQ_HEAD(, http_client) waiting; /* All but open WebSockets, oldest first. */
};

/* One socket. */
struct http_client {
    struct http_port *port;
    struct lws *wsi;
    int descriptor;
    char address[IP_TEXT_SIZE]; /* Or UNIX_ADDRESS. A port may put here the visitor whom a proxy speaks for. */
    char origin[IP_TEXT_SIZE];  /* The socket's own, as limits know it. */
    bool is_forwarded, is_secure;
    uint64_t deadline; /* 0 unless it is waiting. */
    TAILQ_ENTRY(http_client) link;
};

/* Zeroed but for its first two members, it is ready. The library starts with the first port that has an address. */
struct http {
    struct net *net;
    SSL_CTX *const *tls; /* Where the certificate of the moment is. */
    struct lws_context *context;
    struct lws_vhost *vhost;
    int descriptor_bound;
    bool is_stopped;
    struct buffer output; /* What is being written, after the room that the library needs. */
};

/* Close its listeners even if this fails. */
bool http_listen(struct http *http, struct http_port *port, const struct address_list *addresses,
                 struct problem *problem);
/* Closes every socket. Let the loop run out before http_free. */
void http_stop(struct http *http);
void http_free(struct http *http);

enum http_code {
    HTTP_OK = 200,
    HTTP_NOT_MODIFIED = 304,
    HTTP_REDIRECT = 307,
    HTTP_BAD_REQUEST = 400,
    HTTP_FORBIDDEN = 403,
    HTTP_NOT_FOUND = 404,
    HTTP_BAD_METHOD = 405,
    HTTP_TOO_MANY = 429,
    HTTP_UNAVAILABLE = 503,
};

enum http_header {
    HEADER_ACCEPT_ENCODING,
    HEADER_HOST,
    HEADER_ORIGIN,
    HEADER_IF_NONE_MATCH,
    HEADER_FORWARDED_FOR,
    HEADER_FORWARDED_PROTO
};

bool http_client_is_local(const struct http_client *client);
/* Whether the request has it. One that is too long reads as empty. */
bool http_header(const struct http_client *client, enum http_header header, char out[HTTP_TEXT_SIZE]);
/* The query's NAME=VALUE of that index, decoded; false after the last. */
bool http_parameter(const struct http_client *client, int index, char out[HTTP_TEXT_SIZE]);

/* `headers` are whole lines. */
void http_respond(struct http_client *client, enum http_code status, const char *type, const char *headers,
                  struct bytes body);
/* With a line of plain text. Returns false, so that a function can refuse in one statement. */
bool http_refuse(struct http_client *client, enum http_code status, const char *text);

/* For websocket.c. 0 seconds is for ever. */
void http_set_deadline(struct http_client *client, int seconds);
void http_hang_up(struct http_client *client);
