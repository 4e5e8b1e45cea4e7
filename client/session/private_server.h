/* The user's private server, for playing alone. Any client may start it, and it ends by itself after the last. */
#pragma once

#include "client/client.h"

/* The one socket that goes with this user's data folder. It makes the folder. */
bool private_server_address(struct address *out, struct problem *problem);

/* Waits until it listens. TROUBLE_OFFLINE if another server has the folder: one that is just starting, or ending. */
bool private_server_start(struct client *client, uint64_t deadline);
