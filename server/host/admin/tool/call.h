/* The caller's end of the admin socket. It blocks. */
#pragma once

#include "common/net/channel.h"
#include "host/admin/socket.h"

struct call_order {
    const char *command, *target, *text;
    int64_t duration;
    int uses;
    char after[ORDER_PLACE_SIZE]; /* An answer sets it, if there is more to ask for on a new call. */
};

struct call {
    int folder;
    struct channel channel;
};

bool call_open(struct call *call, const char *data, struct problem *problem);
/* Once for each call. Adds the server's answer to `output`, or else makes it the problem. */
bool call_ask(struct call *call, struct call_order *order, struct buffer *output, struct problem *problem);
void call_close(struct call *call);
