/* The watch request, and what a spectator's keys do. */
#pragma once

#include "host/live/room.h"

room_request_handler serve_watch;
