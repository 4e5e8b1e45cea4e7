/* The status line, cut to the room that there is. */
#pragma once

#include "client/draw/canvas.h"

/* When room is short the spacing goes first, then the figures, then the conditions, and the hit points last. */
struct strip status_line(const struct status *status, bool health_is_low, int width, enum charset charset);
