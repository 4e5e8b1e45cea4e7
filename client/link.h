/* The connection to a server: requests out, messages in, and a ping when it is quiet. Whatever happens to it stops the
 * loop, for the loop's runner to come and look. */
#pragma once

#include "client/trace.h"
#include "common/net/dial.h"
#include "protocol/request.h"

enum link_state { LINK_DOWN, LINK_OPENING, LINK_UP };

struct link {
    enum link_state state;
    struct problem why_down;
    bool unintelligible; /* It is down because the server does not speak the protocol, so trying again is no use. */
    bool never_connected;
    int pings_unanswered;

    struct address address;
    char address_text[ADDRESS_TEXT_SIZE];
    uint64_t timeout_milliseconds;
    struct trace *trace;
    uv_timer_t watchdog;
    bool pinged; /* Since anything was heard. */
    struct dial *dial;
    struct call *call;
    SSL *session; /* Until there is a stream to give it to. */
    struct inbox inbox;
    struct unpacker *unpacker;
};

/* It pings after a silence as long as the timeout, and goes down after another. `trace` may be NULL. */
void link_init(struct link *link, uv_loop_t *loop, const struct address *address, uint64_t timeout_milliseconds,
               struct trace *trace);
/* The link must stay in place until the loop has run once more. */
void link_free(struct link *link);

/* Takes over `session`, which is NULL for a plain connection. */
void link_open(struct link *link, SSL *session);
/* Forgets the connection and what was unread. What was sent is still delivered, if the loop runs on. */
void link_close(struct link *link);
/* Of a link that is up; NULL if it is plain. */
SSL *link_session(const struct link *link);

/* A link that is not up drops the request. */
void link_send(struct link *link, const struct request *request);
/* False when no whole message is left. There may be some even after the link has gone down. The message lasts until
 * the next call on the link or run of the loop. */
bool link_next(struct link *link, struct message *out);
/* Goes down for good, because of something that the server sent. */
void link_reject(struct link *link, const char *what);
