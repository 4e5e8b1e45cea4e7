/* Whether a name or an address is under a ban or a mute just now. A store that cannot be read holds nothing against
 * anybody, so that spectators are not kept out by it. */
#pragma once

#include "host/env/env.h"
#include "host/env/wording.h"
#include "store/sanctions.h"

bool sanctioned_name(struct env *env, enum sanction_kind kind, const char *name, struct sanction *out);
/* By itself, or as part of a range. */
bool sanctioned_origin(struct env *env, enum sanction_kind kind, const char *origin, struct sanction *out);

/* Ends a sentence such as "You are muted": " for 2 hours: spam", or "." if there is neither an end nor a reason. */
struct wording sanction_terms(const struct sanction *sanction);
