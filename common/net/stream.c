#include "common/net/stream.h"

#include <fcntl.h>
#include <stdlib.h>

#include "common/memory.h"
#include "common/net/tls.h"

enum {
    READ_BYTES = 16 * 1024,
    FINISH_MILLISECONDS = 2000,
    /* With ten probes a second apart, the kernel finds a dead link in well under a minute. */
    KEEPALIVE_SECONDS = 15,
};

enum stream_state { OPEN, FINISHING, CLOSING };

/* What only a stream with a slow peer needs. */
struct backlog {
    uv_write_t write;
    struct buffer sending, waiting;
};

/* Closing with input unread would reset the connection, and the peer might lose our last words. So a finishing stream
 * shuts down its own side and reads on, until the peer closes or time is up. */
struct farewell {
    uv_timer_t deadline; /* First, so that the timer's close frees all of it. */
    uv_shutdown_t shutdown;
};

struct stream {
    const struct stream_events *events;
    void *owner;
    struct tls *tls;
    SSL_CTX *offered_tls; /* Until the first byte. */
    struct backlog *backlog;
    struct farewell *farewell;
    const char *error;
    enum stream_state state;
    bool paused, peer_ended, shut_down;
    union {
        uv_handle_t handle;
        uv_stream_t socket;
        uv_tcp_t tcp;
        uv_pipe_t pipe;
    };
};

struct stream *stream_new(uv_loop_t *loop, bool is_unix)
{
    struct stream *stream = memory_alloc(sizeof *stream);
    if (is_unix)
        uv_pipe_init(loop, &stream->pipe, 0);
    else
        uv_tcp_init(loop, &stream->tcp);
    stream->handle.data = stream;
    return stream;
}

uv_stream_t *stream_handle(struct stream *stream)
{
    return &stream->socket;
}

SSL *stream_ssl(const struct stream *stream)
{
    return stream->tls ? tls_ssl(stream->tls) : NULL;
}

static void free_handle(uv_handle_t *handle)
{
    free(handle);
}

static void on_handle_closed(uv_handle_t *handle)
{
    struct stream *stream = handle->data;
    if (stream->events)
        stream->events->on_closed(stream->owner, stream->error);
    if (stream->farewell)
        uv_close((uv_handle_t *)&stream->farewell->deadline, free_handle);
    tls_free(stream->tls);
    tls_context_release(stream->offered_tls);
    free(stream);
}

static void close_with(struct stream *stream, const char *error)
{
    if (stream->state == CLOSING)
        return;
    stream->error = stream->state == OPEN ? error : NULL;
    stream->state = CLOSING;
    uv_close(&stream->handle, on_handle_closed);
}

void stream_close(struct stream *stream)
{
    close_with(stream, NULL);
}

static void on_shut_down(uv_shutdown_t *request, int status)
{
    struct stream *stream = request->handle->data;
    stream->shut_down = true;
    if (status < 0 || stream->peer_ended)
        stream_close(stream);
}

static void shut_down(struct stream *stream)
{
    if (uv_shutdown(&stream->farewell->shutdown, &stream->socket, on_shut_down) < 0)
        stream_close(stream);
}

static void on_written(uv_write_t *request, int status);

/* Starts on what is waiting, or drops the backlog if nothing is. */
static void work_off_backlog(struct stream *stream)
{
    struct backlog *backlog = stream->backlog;
    buffer_free(&backlog->sending);
    backlog->sending = backlog->waiting;
    backlog->waiting = (struct buffer){0};
    if (backlog->sending.size > 0 && stream->state != CLOSING) {
        uv_buf_t bytes = {backlog->sending.data, backlog->sending.size};
        int status = uv_write(&backlog->write, &stream->socket, &bytes, 1, on_written);
        if (status == 0)
            return;
        close_with(stream, uv_strerror(status));
    }
    buffer_free(&backlog->sending);
    free(backlog);
    stream->backlog = NULL;
}

static void on_written(uv_write_t *request, int status)
{
    struct stream *stream = request->handle->data;
    if (status < 0)
        close_with(stream, uv_strerror(status));
    work_off_backlog(stream);
    if (stream->backlog)
        return;
    if (stream->state == FINISHING)
        shut_down(stream);
    else if (stream->state == OPEN && stream->events->on_drained)
        stream->events->on_drained(stream->owner);
}

static void send_raw(void *context, struct bytes bytes)
{
    struct stream *stream = context;
    if (stream->state != OPEN)
        return;
    if (stream->backlog) {
        buffer_add(&stream->backlog->waiting, bytes.data, bytes.size);
        return;
    }
    int sent = uv_try_write(&stream->socket, &(uv_buf_t){(char *)bytes.data, bytes.size}, 1);
    if (sent < 0 && sent != UV_EAGAIN) {
        close_with(stream, uv_strerror(sent));
        return;
    }
    bytes = bytes_after(bytes, sent > 0 ? (size_t)sent : 0);
    if (bytes.size > 0) {
        stream->backlog = memory_alloc(sizeof *stream->backlog);
        buffer_add(&stream->backlog->waiting, bytes.data, bytes.size);
        work_off_backlog(stream);
    }
}

void stream_write(struct stream *stream, struct bytes bytes)
{
    if (stream->state != OPEN || bytes.size == 0)
        return;
    if (!stream->tls)
        send_raw(stream, bytes);
    else if (!tls_write(stream->tls, bytes))
        close_with(stream, tls_error(stream->tls));
}

size_t stream_unsent(const struct stream *stream)
{
    return stream->backlog ? stream->socket.write_queue_size + stream->backlog->waiting.size : 0;
}

static void take_end(struct stream *stream)
{
    stream->peer_ended = true;
    uv_read_stop(&stream->socket);
    if (stream->shut_down)
        stream_close(stream);
    else if (stream->state == OPEN && stream->events->on_end)
        stream->events->on_end(stream->owner);
    else
        stream_finish(stream);
}

static void take_encrypted(struct stream *stream, struct bytes encrypted)
{
    while (stream->state == OPEN) {
        char space[READ_BYTES];
        struct bytes plain;
        switch (tls_read(stream->tls, &encrypted, space, sizeof space, &plain)) {
        case TLS_NEEDS_MORE: return;
        case TLS_DATA: stream->events->on_data(stream->owner, plain); break;
        case TLS_ENDED: take_end(stream); return;
        case TLS_FAILED: close_with(stream, tls_error(stream->tls)); return;
        case TLS_SECURED:
            if (stream->events->on_secured)
                stream->events->on_secured(stream->owner);
            break;
        }
    }
}

/* Returns false if the peer wants TLS and cannot have it. */
static bool take_up_offer(struct stream *stream, char first_byte)
{
    bool wanted = tls_starts_handshake(first_byte);
    if (wanted)
        stream->tls = tls_new_server(stream->offered_tls, send_raw, stream);
    tls_context_release(stream->offered_tls);
    stream->offered_tls = NULL;
    return !wanted || stream->tls;
}

static void on_read(uv_stream_t *socket, ssize_t count, const uv_buf_t *space)
{
    struct stream *stream = socket->data;
    if (count == UV_EOF)
        take_end(stream);
    else if (count < 0)
        close_with(stream, uv_strerror((int)count));
    if (count <= 0 || stream->state != OPEN)
        return;

    struct bytes bytes = {space->base, (size_t)count};
    if (stream->offered_tls && !take_up_offer(stream, bytes.data[0]))
        close_with(stream, uv_strerror(UV_ENOMEM));
    else if (stream->tls)
        take_encrypted(stream, bytes);
    else
        stream->events->on_data(stream->owner, bytes);
}

/* One buffer serves a thread's every stream, since each read is used up before the next. */
static void lend_read_space(uv_handle_t *handle, size_t suggested, uv_buf_t *space)
{
    static _Thread_local char shared[READ_BYTES];
    (void)handle, (void)suggested;
    *space = (uv_buf_t){shared, sizeof shared};
}

static void start_reading(struct stream *stream)
{
    int status = uv_read_start(&stream->socket, lend_read_space, on_read);
    if (status < 0)
        close_with(stream, uv_strerror(status));
}

static void tune(struct stream *stream)
{
    if (stream->handle.type == UV_TCP) {
        /* Or the second of two small writes would wait 40 ms for an acknowledgement. */
        uv_tcp_nodelay(&stream->tcp, 1);
        uv_tcp_keepalive(&stream->tcp, 1, KEEPALIVE_SECONDS);
    }
}

void stream_start(struct stream *stream, const struct stream_events *events, void *owner)
{
    stream->events = events;
    stream->owner = owner;
    tune(stream);
    start_reading(stream);
}

int stream_descriptor(const struct stream *stream)
{
    uv_os_fd_t descriptor = -1;
    uv_fileno(&stream->handle, &descriptor);
    return descriptor;
}

int stream_detach(struct stream *stream)
{
    tune(stream);
    int descriptor = fcntl(stream_descriptor(stream), F_DUPFD_CLOEXEC, 0);
    stream_close(stream);
    return descriptor;
}

void stream_pause(struct stream *stream, bool paused)
{
    if (paused == stream->paused || stream->state != OPEN || stream->peer_ended)
        return;
    stream->paused = paused;
    if (paused)
        uv_read_stop(&stream->socket);
    else
        start_reading(stream);
}

void stream_offer_tls(struct stream *stream, SSL_CTX *context)
{
    stream->offered_tls = tls_context_hold(context);
}

void stream_begin_tls(struct stream *stream, SSL *ssl)
{
    stream->tls = tls_new_client(ssl, send_raw, stream);
    if (stream->tls)
        take_encrypted(stream, (struct bytes){0});
    else
        close_with(stream, uv_strerror(UV_ENOMEM));
}

static void on_deadline(uv_timer_t *timer)
{
    stream_close(timer->data);
}

void stream_finish(struct stream *stream)
{
    if (stream->state == OPEN && stream->tls)
        tls_say_goodbye(stream->tls);
    stream_pause(stream, false);
    if (stream->state != OPEN)
        return;
    stream->state = FINISHING;
    stream->farewell = memory_alloc(sizeof *stream->farewell);
    uv_timer_init(stream->handle.loop, &stream->farewell->deadline);
    stream->farewell->deadline.data = stream;
    uv_timer_start(&stream->farewell->deadline, on_deadline, FINISH_MILLISECONDS, 0);
    if (!stream->backlog)
        shut_down(stream);
}
