/* The steps from each format of snapshot to the next. */
#pragma once

#include "protocol/put.h"
#include "protocol/value.h"

/* Raised, with a new step, for a change that names cannot carry: a field that moves, or takes a new meaning. */
enum { SNAPSHOT_FORMAT = 2 };

/* Writes a whole snapshot of the format after `format`, which is an old one. `game` may be any value, or NULL. */
void upgrade_by_one_format(int format, const msgpack_object *game, struct buffer *out);
