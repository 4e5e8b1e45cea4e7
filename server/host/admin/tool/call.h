/* The caller's end of the admin socket. It blocks. */
#pragma once

#include "common/net/channel.h"

struct call {
    int folder;
    struct channel channel;
};

bool call_open(struct call *call, const char *data, struct problem *problem);
/* Once for each call. Adds the server's answer to `output`, or else makes it the problem. */
bool call_ask(struct call *call, const char *command, const char *target, const char *text, struct buffer *output,
              struct problem *problem);
void call_close(struct call *call);
