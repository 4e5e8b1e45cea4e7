/* A connection that blocks, though never past a deadline: TCP or a Unix socket, plain or TLS. */
#pragma once

#include <netdb.h>

#include "common/net/trust.h"

/* Milliseconds on a clock that only goes forward. Deadlines are on it. */
int64_t channel_now(void);

/* A server, and how to reach it. Set the first three members, and zero the rest. */
struct target {
    struct address address;
    bool uses_tls;
    char fingerprint[FINGERPRINT_SIZE]; /* Empty to trust the system's authorities. */

    /* Learnt once, since a run makes many connections. */
    struct addrinfo *found, *reached;
    SSL *model;
};
void target_free(struct target *target);

struct channel;

/* NULL, with a problem, if the server cannot be reached or trusted. */
struct channel *channel_open(struct target *target, int64_t deadline, struct problem *problem);
void channel_free(struct channel *channel);

enum channel_status { CHANNEL_OK, CHANNEL_CLOSED, CHANNEL_TIMED_OUT };

enum channel_status channel_write(struct channel *channel, struct bytes bytes, int64_t deadline);
/* Some bytes, which last until the next read. */
enum channel_status channel_read(struct channel *channel, struct bytes *out, int64_t deadline);
/* Tells the server that no more will be written. */
void channel_end(struct channel *channel);
