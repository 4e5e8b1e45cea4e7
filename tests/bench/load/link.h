/* One loopback connection of the load, plain or TLS, bare or a WebSocket. Any failure ends the program: a dropped
 * player is a failed run. */
#pragma once

#include <openssl/types.h>

#include "common/net/framing.h"

struct link {
    int socket;
    SSL *ssl;
    bool is_websocket;
    struct unframer unframer;
};

/* Blocks until it is connected; after that nothing blocks. `tls` may be NULL. */
void link_open(struct link *link, int port, SSL_CTX *tls, bool is_websocket);
void link_close(struct link *link);
void link_send(struct link *link, struct bytes bytes);
/* What has come, maybe nothing, until the next call on any link. */
struct bytes link_receive(struct link *link);
/* Whether TLS holds more than the last call gave, which epoll cannot know. */
bool link_has_more(const struct link *link);
