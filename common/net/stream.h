/* A connection over TCP or a Unix socket, plain or TLS. No callback is ever made from inside a call on the stream. */
#pragma once

#include <openssl/types.h>
#include <uv.h>

#include "common/buffer.h"

struct stream;

/* Each gets the stream's owner. Only on_data and on_closed are required. */
struct stream_events {
    /* The TLS handshake is done. */
    void (*on_secured)(void *owner);
    /* The bytes last until it returns. */
    void (*on_data)(void *owner, struct bytes bytes);
    /* All that had to wait has been sent. */
    void (*on_drained)(void *owner);
    /* The peer will send no more. The owner then finishes the stream; without this it finishes by itself. */
    void (*on_end)(void *owner);
    /* The last call, after which the stream is freed. `error` is NULL if either end closed it in good order. */
    void (*on_closed)(void *owner, const char *error);
};

/* Accept or connect its handle, and then start it. One that was never started is freed by stream_close too. */
struct stream *stream_new(uv_loop_t *loop, bool is_unix);
uv_stream_t *stream_handle(struct stream *stream);
void stream_start(struct stream *stream, const struct stream_events *events, void *owner);
int stream_descriptor(const struct stream *stream);
/* Instead of starting it: frees the stream, and returns its socket for other code to own, or -1. */
int stream_detach(struct stream *stream);

/* For a server, before any data: a peer whose first byte is a TLS handshake's gets TLS. */
void stream_offer_tls(struct stream *stream, SSL_CTX *context);
/* For a client, once started. The stream takes `ssl` over; write nothing before on_secured. */
void stream_begin_tls(struct stream *stream, SSL *ssl);
/* NULL for a plain stream. */
SSL *stream_ssl(const struct stream *stream);

/* Sends what the kernel takes, and queues the rest. A failure shows as on_closed. */
void stream_write(struct stream *stream, struct bytes bytes);
/* Queued bytes; those in the kernel's buffer do not count. */
size_t stream_unsent(const struct stream *stream);

/* Stops or resumes reading. What TLS has already read may still arrive. */
void stream_pause(struct stream *stream, bool paused);

/* Closes after delivering what was written, within a few seconds. After either call, only on_closed is called, writes
 * do nothing, and both may be called again. */
void stream_finish(struct stream *stream);
void stream_close(struct stream *stream);
