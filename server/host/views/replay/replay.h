/* The replay request: a recording played at its own pace, and the keys that steer it. */
#pragma once

#include "host/live/room.h"

room_request_handler serve_replay;
