/* From a message to the function that serves it. */
#pragma once

#include "host/net/send.h"

/* Sends its own ok and returns true, or else returns false and leaves the error to its caller. */
typedef bool request_handler(struct connection *connection, const struct request *request, struct refusal *refusal);

void requests_serve(struct connection *connection, const struct message *message);
