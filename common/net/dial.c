#include "common/net/dial.h"

#include <stdlib.h>

#include "common/memory.h"

/* An address that swallows packets, as broken IPv6 does, holds up the next for only this long. */
enum { HEAD_START_MILLISECONDS = 250 };

struct attempt {
    uv_connect_t request;
    struct dial *dial;
    struct stream *stream; /* NULL once closed or handed over. */
    struct attempt *earlier;
};

struct dial {
    dial_done *done; /* NULL once the dial is over. */
    void *owner;
    uv_timer_t timer;
    uv_getaddrinfo_t lookup;
    const struct addrinfo *untried;
    struct attempt *attempts;
    int calling;   /* Attempts that have yet to call back. */
    int borrowers; /* The timer and the requests, which all point here. */
    int error;
};

static void release(struct dial *dial)
{
    if (--dial->borrowers > 0)
        return;
    while (dial->attempts) {
        struct attempt *attempt = dial->attempts;
        dial->attempts = attempt->earlier;
        free(attempt);
    }
    uv_freeaddrinfo(dial->lookup.addrinfo);
    free(dial);
}

static void on_timer_closed(uv_handle_t *timer)
{
    release(timer->data);
}

static void hang_up(struct attempt *attempt)
{
    if (attempt->stream)
        stream_close(attempt->stream);
    attempt->stream = NULL;
}

void dial_cancel(struct dial *dial)
{
    dial->done = NULL;
    for (struct attempt *attempt = dial->attempts; attempt; attempt = attempt->earlier)
        hang_up(attempt);
    uv_close((uv_handle_t *)&dial->timer, on_timer_closed);
}

static void finish(struct dial *dial, struct stream *stream)
{
    dial_done *done = dial->done;
    dial_cancel(dial);
    done(dial->owner, stream, stream ? 0 : dial->error);
}

static void try_next(uv_timer_t *timer);

static void note_failure(struct dial *dial, int error)
{
    /* A refusal says more than that the other kind of IP has no route. */
    if (dial->error != UV_ECONNREFUSED)
        dial->error = error;
    uv_timer_start(&dial->timer, try_next, 0, 0);
}

static void on_connected(uv_connect_t *request, int status)
{
    struct attempt *attempt = request->data;
    struct dial *dial = attempt->dial;
    dial->calling--;
    if (dial->done && status == 0) {
        struct stream *stream = attempt->stream;
        attempt->stream = NULL;
        finish(dial, stream);
    } else if (dial->done) {
        hang_up(attempt);
        note_failure(dial, status);
    }
    release(dial);
}

static struct attempt *add_attempt(struct dial *dial, bool is_unix)
{
    struct attempt *attempt = memory_alloc(sizeof *attempt);
    *attempt =
        (struct attempt){.dial = dial, .stream = stream_new(dial->timer.loop, is_unix), .earlier = dial->attempts};
    attempt->request.data = attempt;
    dial->attempts = attempt;
    dial->calling++;
    dial->borrowers++;
    return attempt;
}

static void try_next(uv_timer_t *timer)
{
    struct dial *dial = timer->data;
    const struct addrinfo *next = dial->untried;
    if (!next) {
        if (dial->calling == 0)
            finish(dial, NULL);
        return;
    }
    dial->untried = next->ai_next;
    uv_timer_start(timer, try_next, HEAD_START_MILLISECONDS, 0);
    struct attempt *attempt = add_attempt(dial, false);
    int status =
        uv_tcp_connect(&attempt->request, (uv_tcp_t *)stream_handle(attempt->stream), next->ai_addr, on_connected);
    if (status < 0)
        on_connected(&attempt->request, status);
}

static void on_looked_up(uv_getaddrinfo_t *lookup, int status, struct addrinfo *answers)
{
    struct dial *dial = lookup->data;
    dial->untried = answers;
    dial->error = status;
    if (dial->done)
        try_next(&dial->timer);
    release(dial);
}

static void look_up(struct dial *dial, const struct address *address)
{
    char port[sizeof "65535"];
    text_format(port, sizeof port, "%d", address->port);
    struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    dial->lookup.data = dial;
    int status = uv_getaddrinfo(dial->timer.loop, &dial->lookup, on_looked_up, address->host, port, &hints);
    if (status == 0)
        dial->borrowers++;
    else
        note_failure(dial, UV_EAI_NONAME); /* libuv turns down what cannot be a host's name. */
}

struct dial *dial_start(uv_loop_t *loop, const struct address *address, dial_done *done, void *owner)
{
    struct dial *dial = memory_alloc(sizeof *dial);
    *dial = (struct dial){.done = done, .owner = owner, .borrowers = 1};
    uv_timer_init(loop, &dial->timer);
    dial->timer.data = dial;
    if (address->is_unix) {
        struct attempt *attempt = add_attempt(dial, true);
        uv_pipe_connect(&attempt->request, (uv_pipe_t *)stream_handle(attempt->stream), address->host, on_connected);
    } else {
        look_up(dial, address);
    }
    return dial;
}

bool dial_explain(const struct address *address, int error, struct problem *problem)
{
    if (error == UV_EAI_NONAME || error == UV_EAI_NODATA)
        return problem_set(problem, "unknown host %s", address->host);
    if (error == UV_EAI_AGAIN || error == UV_EAI_FAIL)
        return problem_set(problem, "cannot look up the host %s: no name server gives an answer", address->host);
    char text[ADDRESS_TEXT_SIZE];
    address_format(address, text);
    return problem_set(problem, "cannot connect to %s: %s", text, uv_strerror(error));
}
