/* The play request, and what a player's keys do. */
#pragma once

#include "host/live/room.h"

room_request_handler serve_play;
