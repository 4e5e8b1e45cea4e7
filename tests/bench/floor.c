/* The least that a libuv game server can cost: no parsing, no game, no store.
 *
 * Every 5-byte request gets a 24-byte reply. A request that starts with 'W' also makes its connection a
 * watcher, and one that starts with 'F' is first fanned out to every watcher. bench-load drives it. */

#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <uv.h>

enum { REQUEST_BYTES = 5, REPLY_BYTES = 24, BACKLOG = 4096 };

struct conn {
    uv_tcp_t tcp; /* First, so that a handle is its conn. */
    struct conn *next_watcher;
    struct conn **watcher_link; /* What points at us in the list; NULL unless watching. */
    int request_fill;
    char request_type;
};

static struct conn *watchers;

static void watcher_add(struct conn *c)
{
    c->next_watcher = watchers;
    if (watchers)
        watchers->watcher_link = &c->next_watcher;
    c->watcher_link = &watchers;
    watchers = c;
}

static void on_closed(uv_handle_t *handle)
{
    struct conn *c = (struct conn *)handle;
    if (c->watcher_link) {
        *c->watcher_link = c->next_watcher;
        if (c->next_watcher)
            c->next_watcher->watcher_link = c->watcher_link;
    }
    free(c);
}

static void conn_close(struct conn *c)
{
    if (!uv_is_closing((uv_handle_t *)c))
        uv_close((uv_handle_t *)c, on_closed);
}

/* There is no write queue: a peer that lets its socket fill up is dropped. */
static void conn_reply(struct conn *c)
{
    static char reply[REPLY_BYTES];
    uv_buf_t buf = uv_buf_init(reply, sizeof reply);
    if (uv_try_write((uv_stream_t *)c, &buf, 1) != REPLY_BYTES)
        conn_close(c);
}

static void conn_serve(struct conn *c)
{
    if (c->request_type == 'W' && !c->watcher_link)
        watcher_add(c);
    if (c->request_type == 'F')
        for (struct conn *w = watchers; w; w = w->next_watcher)
            conn_reply(w);
    conn_reply(c);
}

/* One buffer serves all connections, since each read is used up before the next. */
static void on_alloc(uv_handle_t *handle, size_t suggested, uv_buf_t *buf)
{
    static char shared[4096];
    (void)handle, (void)suggested;
    *buf = uv_buf_init(shared, sizeof shared);
}

static void on_read(uv_stream_t *stream, ssize_t count, const uv_buf_t *buf)
{
    struct conn *c = (struct conn *)stream;
    if (count < 0)
        conn_close(c);
    for (ssize_t i = 0; i < count; i++) {
        if (c->request_fill == 0)
            c->request_type = buf->base[i];
        c->request_fill = (c->request_fill + 1) % REQUEST_BYTES;
        if (c->request_fill == 0)
            conn_serve(c);
    }
}

static void check(int error, const char *what)
{
    if (error < 0) {
        fprintf(stderr, "floor: %s: %s\n", what, uv_strerror(error));
        exit(1);
    }
}

static void on_connection(uv_stream_t *listener, int status)
{
    check(status, "accept");
    struct conn *c = calloc(1, sizeof *c);
    check(c ? uv_tcp_init(listener->loop, &c->tcp) : UV_ENOMEM, "new connection");
    bool ready = uv_accept(listener, (uv_stream_t *)c) == 0 && uv_tcp_nodelay(&c->tcp, 1) == 0 &&
                 uv_read_start((uv_stream_t *)c, on_alloc, on_read) == 0;
    if (!ready)
        conn_close(c);
}

int main(void)
{
    uv_tcp_t listener;
    struct sockaddr_in address = {0};
    int length = sizeof address;

    signal(SIGPIPE, SIG_IGN);
    check(uv_ip4_addr("127.0.0.1", 0, &address), "address");
    check(uv_tcp_init(uv_default_loop(), &listener), "socket");
    check(uv_tcp_bind(&listener, (struct sockaddr *)&address, 0), "bind");
    check(uv_listen((uv_stream_t *)&listener, BACKLOG, on_connection), "listen");
    check(uv_tcp_getsockname(&listener, (struct sockaddr *)&address, &length), "getsockname");
    printf("listening on 127.0.0.1:%d\n", ntohs(address.sin_port));
    fflush(stdout);
    return uv_run(uv_default_loop(), UV_RUN_DEFAULT);
}
