/* An origin is an address as limits and bans know it. One subscriber has a whole IPv6 /64, so that counts as one. */
#pragma once

#include "common/net/address.h"
#include "host/env/name_map.h"

/* As "192.0.2.7" or "2001:db8:0:1::/64", from an IP address or from such a name. Anything else is copied, with false.
 */
bool origin_name(const char *address, char out[IP_TEXT_SIZE]);

/* One that has connections. */
struct origin {
    char name[IP_TEXT_SIZE];
    int connections;
    uint64_t time_paid_off; /* As a connection's. */
};

/* Each counts one connection. The map holds no memory once all have left. */
struct origin *origins_enter(struct name_map *origins, const char *name);
void origins_leave(struct name_map *origins, struct origin *origin);
