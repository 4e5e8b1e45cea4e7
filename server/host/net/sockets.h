/* The transport for TCP and Unix sockets, plain or TLS. */
#pragma once

#include <openssl/types.h>

#include "host/net/connection.h"
#include "host/net/listener.h"

struct sockets {
    struct net *net;
    SSL_CTX *tls; /* NULL on a private server. */
    struct listeners listeners;
};

/* Listens on the addresses and gateways of the settings. Close the listeners even if this fails. */
bool sockets_listen(struct sockets *sockets, struct net *net, struct problem *problem);

/* For any transport that has a socket. */
void socket_limit_sending(int descriptor);
bool socket_has_input(int descriptor);
bool socket_is_dead(int descriptor);
