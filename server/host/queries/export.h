/* The export request: a recording as a file, a piece at a time.
 *
 * Offsets count bytes of the file. A request turns one chunk into its part of the file, however long the game, and the
 * connection's bookmark says which chunk starts where. An offset far from the bookmark gets empty pieces, whose `next`
 * is that same offset, until the bookmark has reached it. */
#pragma once

#include "host/live/room.h"

room_request_handler serve_export;
