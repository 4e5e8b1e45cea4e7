/* `guests = no`: what a connection may have before it logs in. Whatever is not let through here is refused, so a new
 * request, list or view is private without a word of its own. The web port's half is in site.c. */
#pragma once

#include "host/peer/send.h"

bool gate_allows(const struct peer *peer, enum message_type request, struct refusal *refusal);
/* When a reload has shut it: those in the lobby find themselves at the door, and other guests are sent off. */
void gate_clear_guests(struct peers *peers);
