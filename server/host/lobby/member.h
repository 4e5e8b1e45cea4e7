/* A visitor or a spectator, as the lobby's clock knows them. */
#pragma once

#include <stdint.h>
#include <sys/queue.h>

struct lobby_member {
    struct connection *connection;
    void (*refresh)(struct connection *connection); /* Must not leave its view. */
    uint64_t due;
    TAILQ_ENTRY(lobby_member) link;
};
