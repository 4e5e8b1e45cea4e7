/* The transport for /ws: the protocol's stream in binary messages, whose bounds mean nothing. */
#pragma once

#include "host/web/http.h"

/* The library gives each one zeroed, and frees it after websocket_closed. */
struct websocket {
    struct http_client *client;
    struct connection *connection;
    struct buffer waiting;
    size_t last_written; /* The library may still hold part of it. */
    bool is_paused, is_behind, is_finishing;
};

/* The library's events. The first closes the socket with -1. */
int websocket_open(struct websocket *socket, struct http_client *client);
void websocket_received(struct websocket *socket, struct bytes bytes);
void websocket_writable(struct websocket *socket);
void websocket_closed(struct websocket *socket);
