/* Invitation codes: making one, reading it as it was typed or pasted, and whether it still lets somebody in. */
#pragma once

#include "host/env/env.h"
#include "store/invitations.h"

void invitation_new_code(char out[INVITATION_CODE_SIZE]);

/* `typed` is a code or a link to one. Letter case, spaces and dashes do not matter, nor O for 0, nor I or L for 1. */
bool invitation_find_usable(struct env *env, struct bytes typed, struct invitation *out, struct refusal *refusal);
