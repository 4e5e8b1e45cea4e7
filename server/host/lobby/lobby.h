/* What visitors and spectators share: the roster, the banner, and a clock that refreshes each of them once a second.
 * It is made for the first of them and freed with the last, so a server that nobody looks at spends nothing on it. */
#pragma once

#include <uv.h>

#include "host/lobby/banner.h"
#include "host/lobby/member.h"
#include "host/lobby/roster.h"

struct lobby {
    TAILQ_HEAD(, lobby_member) members; /* The first to be due first. */
    uv_timer_t timer;
    struct roster roster;
    uint64_t roster_expires;
    uint64_t endings; /* Counts games that end, by which to tell that a table of scores is out of date. */
    struct banner banner;
};

void lobby_join(struct lobby_member *member, struct connection *connection,
                void (*refresh)(struct connection *connection));
void lobby_leave(struct lobby_member *member);

/* For members only. It lasts until the next call. */
struct ranking lobby_ranking(struct host *host, enum order order);

/* A game has begun, been left, closed or opened, or has ended. There need be no lobby. */
void lobby_note_change(struct host *host, bool is_ending);
