/* A connection's messages as lines of JSON, for people who write clients. Passwords and tokens are left out. */
#pragma once

#include "common/text.h"
#include "protocol/message.h"

struct trace;

/* NULL if the file cannot be written. */
struct trace *trace_open(const char *path, struct problem *problem);

/* These take NULL, and then do nothing. Closing gives false if any line could not be written. */
void trace_message(struct trace *trace, const char *direction, struct bytes message);
void trace_event(struct trace *trace, const char *event, const char *detail);
bool trace_close(struct trace *trace, struct problem *problem);
