/* The replay request: a recording played at its own pace, and the keys that steer it. */
#pragma once

#include "host/requests.h"

request_handler serve_replay;

/* For a choice made with a key: the keyframe comes with no ok before it. A refusal leaves the view as it was. */
bool replay_enter(struct connection *connection, int64_t game, struct refusal *refusal);
