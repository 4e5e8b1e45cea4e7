/* Going from one view to another. */
#pragma once

#include "host/net/connection.h"

/* Stops what the connection was doing and begins this. The caller then sends its ok and its keyframe. */
void view_enter(struct connection *connection, const struct activity *activity, void *state);
/* Ends the connection with these words. */
void view_leave(struct connection *connection, const char *farewell);
