/* Where a server is: HOST[:PORT], [IPv6][:PORT] or unix:PATH. */
#pragma once

#include <sys/socket.h>

#include "common/text.h"

#define UNIX_PREFIX "unix:"

enum { DEFAULT_PORT = 7426, ADDRESS_TEXT_SIZE = 272, IP_TEXT_SIZE = 48 };

struct address {
    bool is_unix;
    char host[256]; /* A name, an IP address without brackets, or a socket's path. */
    int port;
};

bool address_parse(const char *text, struct address *out, struct problem *problem);
/* Takes any "NAME@" off the front of an address. */
bool address_take_name(const char **text, char name[NAME_SIZE], struct problem *problem);
/* In the form that address_parse reads, with its port. */
void address_format(const struct address *address, char out[ADDRESS_TEXT_SIZE]);
/* A Unix socket, "localhost" or a loopback address. Looks nothing up. */
bool address_is_local(const struct address *address);

/* An IPv4 peer of a dual-stack socket counts as IPv4 in these. */
bool ip_is_loopback(const struct sockaddr *ip);
void ip_format(const struct sockaddr *ip, char out[IP_TEXT_SIZE]);
/* Numeric forms only. */
bool ip_parse(const char *text, struct sockaddr_storage *out);
