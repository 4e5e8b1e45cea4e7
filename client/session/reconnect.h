/* Gets back to where the user was, after the link is lost. Keys pressed meanwhile are dropped, and none is sent twice.
 */
#pragma once

#include "client/client.h"

/* Zeroed is ready. It outlasts one reconnection, so that a server that keeps dropping the link is not hammered. */
struct backoff {
    int pause_milliseconds;
    uint64_t last_success;
};

/* Tries until it succeeds, the user stops it, or it meets trouble that will not pass. */
bool reconnect(struct client *client, struct backoff *backoff);
