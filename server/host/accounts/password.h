/* The account request: changing a password and revoking tokens. */
#pragma once

#include "host/requests.h"

request_handler serve_account;

/* Ends the account's connections, but for `spared`, which may be NULL. */
void account_disconnect(struct host *host, int64_t account, const struct connection *spared, const char *why);
