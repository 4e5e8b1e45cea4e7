/* The watch request, and what a spectator's keys do. */
#pragma once

#include "host/requests.h"

request_handler serve_watch;

/* For a choice made with a key: the keyframe comes with no ok before it. A refusal leaves the view as it was. */
bool watch_enter(struct connection *connection, const char *name, struct refusal *refusal);
void watch_enter_tv(struct connection *connection);
