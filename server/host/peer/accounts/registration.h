/* Who may make an account, and under which name. */
#pragma once

#include "host/peer/send.h"
#include "store/accounts.h"

/* Checks a code, which then holds for whatever this peer goes on to register. */
bool registration_present_invitation(struct peer *peer, struct bytes code, struct refusal *refusal);
/* Whether registration is open, or it has presented an invitation. */
bool registration_is_open_to(const struct peer *peer);

/* An account that has an id is refused as taken. This counts towards the address's limit. */
bool registration_allows(struct peer *peer, const struct account *account, struct refusal *refusal);
/* The same, but it does not count against the address. */
bool registration_allows_name(const struct peer *peer, const struct account *account, struct refusal *refusal);
/* Stores the account, and uses the invitation if that is what lets it in. */
bool registration_complete(struct peer *peer, struct account *account, struct refusal *refusal);
