/* A request that has to wait for a password to be checked or hashed. Repeated failures are slowed here. */
#pragma once

#include "host/peer/send.h"
#include "store/accounts.h"

/* Called with the account as the attempt was given it, but for its new hash if a password was chosen. As a request
 * handler, it sends its own ok or returns false. */
typedef bool attempt_success(struct peer *peer, struct account *account, struct refusal *refusal);

struct attempt {
    enum message_type request;
    struct account account;
    struct bytes guess;  /* Checked against the account's hash, unless its data is NULL. */
    struct bytes chosen; /* Hashed, likewise. */
    attempt_success *succeed;
};

/* False if it is refused at once. Otherwise the answer is sent later, and the connection's next request waits for it.
 */
bool attempt_start(struct peer *peer, const struct attempt *attempt, struct refusal *refusal);
