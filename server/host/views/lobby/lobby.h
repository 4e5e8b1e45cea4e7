/* The lobby request, and a visitor's stay there. */
#pragma once

#include "host/live/room.h"

room_request_handler serve_lobby;
