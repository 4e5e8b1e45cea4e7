/* Gets the user into a view, and back into it after the link is lost. */
#pragma once

#include "client/client.h"

/* Opens the one that the options ask for, on a greeted server, and waits for its first picture. */
bool view_open_first(struct client *client);

/* Zeroed is ready. It outlasts one reconnection, so that a server that keeps dropping the link is not hammered. */
struct backoff {
    int pause_milliseconds;
    uint64_t last_success;
};

/* Tries until it succeeds, the user stops it, or it meets trouble that will not pass. Keys pressed meanwhile are
 * dropped, and none is sent twice. */
bool view_reconnect(struct client *client, struct backoff *backoff);
