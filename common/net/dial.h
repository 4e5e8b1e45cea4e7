/* Connects to an address: looks its name up, and tries each answer until one takes the call. */
#pragma once

#include "common/net/address.h"
#include "common/net/stream.h"

struct dial;

/* Gets a connected stream to start or close, or else NULL and a libuv error. The dial is over by then. */
typedef void dial_done(void *owner, struct stream *stream, int error);

/* `done` is called once, from the loop. How long to wait for it is the caller's choice. */
struct dial *dial_start(uv_loop_t *loop, const struct address *address, dial_done *done, void *owner);
/* Only before `done`, which is then never called. The loop frees the dial. */
void dial_cancel(struct dial *dial);

/* A dial's error as a line for people. Returns false. */
bool dial_explain(const struct address *address, int error, struct problem *problem);
