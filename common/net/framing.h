/* A client's side of WebSocket framing (RFC 6455), with no I/O. libwebsockets is the server's side, and so is checked
 * by code that is not its own. */
#pragma once

#include <stdint.h>

#include "common/buffer.h"

/* The request that opens one. `host` is HOST:PORT. */
void framing_add_request(struct buffer *out, const char *host, const char *path);
void framing_add_message(struct buffer *out, struct bytes payload);

/* Zeroed is at the start of a frame. */
struct unframer {
    uint8_t header[10];
    size_t header_size;
    uint64_t left; /* Of the payload. */
    char ping[125];
    size_t ping_size;
    bool is_closed; /* By a close, or by a frame that has no place in the protocol's stream. */
};

/* Leaves only the messages' own bytes in `data`, and returns how many. Adds any pongs that are owed to `replies`. */
size_t framing_unwrap(struct unframer *unframer, char *data, size_t size, struct buffer *replies);
