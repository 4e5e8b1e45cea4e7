/* The parties request: an account's seats, and giving one up. */
#pragma once

#include "host/live/room.h"

room_request_handler serve_parties;
