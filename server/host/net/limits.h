/* How often one address may do the things that cost the server most. */
#pragma once

#include "host/net/connection.h"

enum limit { LIMIT_CONNECTIONS, LIMIT_PASSWORDS, LIMIT_NEW_GAMES, LIMIT_REGISTRATIONS };

/* Local connections are free of the limits for each address, unless the host says otherwise. */
bool limits_apply_to(const struct connection *connection);

/* Counts one against the connection's origin, or else refuses and says how long to wait. */
bool limits_take(struct connection *connection, enum limit limit, struct refusal *refusal);
