/* Whether all that a plan asks for has somewhere to go. The game leaves out what does not. */
#pragma once

#include "common/buffer.h"
#include "dungeon/plan.h"

/* Adds a line, "FILE:LINE: ...", for each statement that is the first to overfill its suite or the level. */
void capacity_warn(const struct plan *plan, const char *file, struct buffer *warnings);
