/* A connection that blocks, though never past a deadline: TCP or a Unix socket, plain or TLS, bare or as a
 * WebSocket. With TLS, ignore SIGPIPE. */
#pragma once

#include <netdb.h>

#include "common/net/tls.h"

/* Milliseconds on a clock that only goes forward. Deadlines are on it, and INT64_MAX is none. */
int64_t channel_now(void);

/* A server, and how to reach it. Zero what you do not set. */
struct target {
    struct address address;
    bool uses_tls;
    const char *websocket_path;         /* NULL for a bare stream. */
    char fingerprint[FINGERPRINT_SIZE]; /* Empty to trust the system's authorities. */
    int receive_bytes;                  /* For the kernel's buffer; 0 for the usual. */

    /* Learnt once, since a run makes many connections. */
    struct addrinfo *found, *reached;
    SSL *model;
};
/* Takes an address, or ws://HOST[:PORT][/PATH] or wss://…, whose text it borrows. */
bool target_parse(const char *text, struct target *out, struct problem *problem);
void target_free(struct target *target);

struct channel {
    int socket;                 /* -1 once closed. */
    SSL *ssl;                   /* NULL if it is plain. */
    struct unframer *websocket; /* NULL if it is bare. */
};

/* False if the server cannot be reached or trusted. For a Unix socket, errno then says why it was not reached. */
bool channel_open(struct channel *channel, struct target *target, int64_t deadline, struct problem *problem);
/* Call it even after a failure to open. It may be called again. */
void channel_close(struct channel *channel);

enum channel_status { CHANNEL_OK, CHANNEL_CLOSED, CHANNEL_TIMED_OUT };

enum channel_status channel_write(struct channel *channel, struct bytes bytes, int64_t deadline);
/* Adds some bytes to `out`. */
enum channel_status channel_read(struct channel *channel, struct buffer *out, int64_t deadline);
