/* From a message, or a destination, to the function that serves it. */
#pragma once

#include "host/live/room.h"

/* Takes the peer where it is going, or else serves the message that it has waiting, if any. */
void requests_serve_waiting(struct live_rooms *rooms, struct peer *peer);
