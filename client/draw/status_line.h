/* The status fields on one row, of any width. */
#pragma once

#include "client/draw/strip.h"

/* When room is short the spacing goes first, then the figures, then the conditions, and the hit points last. */
struct strip status_line(const struct status *status, int width, enum charset charset);
