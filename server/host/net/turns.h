/* When a connection's requests are served: in order, a short turn at a time, and within its rate. One that has to wait
 * is held, and not read from, so it loses nothing and delays nobody. */
#pragma once

#include "host/net/connection.h"

void turns_take_input(struct connection *connection, struct bytes bytes);
void turns_output_drained(struct connection *connection);
/* Ends any hold, without serving it. */
void turns_release(struct connection *connection);

/* Counts one request against keys_per_second. */
void turns_charge(struct connection *connection);
