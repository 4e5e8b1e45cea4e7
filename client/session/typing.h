/* Sends the user's keys on, rebound where they are commands or directions and as typed where they are text or answers.
 *
 * Which of those a key is depends on what the keys before it opened. So a rebound key that is typed ahead of the
 * server waits, with all that follow it, for the answer to a ping. */
#pragma once

#include "client/client.h"

/* Zeroed is ready. */
struct typing {
    struct buffer waiting;
    bool is_ahead; /* A key has gone since the last ping. */
    struct chord last;
    int repeats; /* How many times running `last` was rebound. */
};

/* Takes the key of an EVENT_KEY. */
void typing_add(struct typing *typing, struct client *client);
/* Sends the keys that need wait no longer. Call it after every event. */
void typing_send(struct typing *typing, struct client *client);
void typing_free(struct typing *typing);
