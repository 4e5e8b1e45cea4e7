/* The account request: changing a password, revoking tokens, and declaring a bot. */
#pragma once

#include "host/peer/send.h"

request_handler serve_account;

/* Ends the account's connections, but for `spared`, which may be NULL. */
void account_disconnect(struct peers *peers, int64_t account, const struct peer *spared, const char *why);

/* Says whether the peer's account is a bot, and so ranked apart from now on. */
bool account_declare(struct peer *peer, bool is_bot, struct refusal *refusal);
