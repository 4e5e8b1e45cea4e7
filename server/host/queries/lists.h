/* The list request: live games, scores, recent games and dungeons, a page at a time. */
#pragma once

#include "host/live/room.h"

room_request_handler serve_list;
