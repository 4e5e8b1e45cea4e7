/* The user's private server, for playing alone. Any client may start it, and it ends by itself after the last. */
#pragma once

#include <sys/types.h>

#include "common/net/address.h"

/* The one socket that goes with this user's data folder. It makes the folder. */
bool solo_address(struct address *out, struct problem *problem);

/* A server on its way up. */
struct launch {
    pid_t pid;
    int output;
    off_t log_start;
};

enum launch_state {
    LAUNCH_WAITING,
    LAUNCH_LISTENING,
    LAUNCH_BUSY, /* Another server has the folder: one that is just starting, or just ending. */
    LAUNCH_FAILED,
};

bool launch_start(struct launch *launch, const struct address *address, struct problem *problem);
/* Waits for news, but no longer than this. The problem is the server's own account of why it ended. */
enum launch_state launch_wait(struct launch *launch, int milliseconds, struct problem *problem);
/* Leaves the server to itself. */
void launch_end(struct launch *launch);
