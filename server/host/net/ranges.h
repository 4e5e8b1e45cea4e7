/* Ranges of addresses, for bans and mutes. They are made of whole origins, so no part of an IPv6 /64 is left out. */
#pragma once

#include "store/sanctions.h"

#define RANGE_EXAMPLES "192.0.2.0/24, 192.0.2.*, 192.0.2.10-192.0.2.50 or 2001:db8::/48"

struct range {
    bool is_ipv6;
    uint64_t first, last; /* An IPv4 address, or the first half of an IPv6 one. */
};

/* An address alone, or as RANGE_EXAMPLES; also 192.0.2.10-50, a netmask after the slash, and brackets or a port. */
bool range_parse(const char *text, struct range *out, struct problem *problem);
/* The same for every way to write it. A range of one origin has that origin's name. */
void range_name(struct range range, char out[SANCTION_TARGET_SIZE]);
struct sanction_bounds range_bounds(struct range range);
bool range_holds(struct range range, const char *origin);
