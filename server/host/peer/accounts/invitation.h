/* Whether an invitation still lets somebody in. */
#pragma once

#include "host/env/env.h"
#include "store/invitations.h"

/* `typed` is as for join_code_read. */
bool invitation_find_usable(struct env *env, struct bytes typed, struct invitation *out, struct refusal *refusal);
