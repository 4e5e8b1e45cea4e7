/* A Screen as lines of plain text, for scripts, exports and tests. No line ends in a space. */
#pragma once

#include "common/screen/layout.h"

/* The newest step's messages, the prompt, every row of the map, the status line, and then any panel. */
void printout_screen(struct buffer *out, const struct screen *screen, enum charset charset);

void printout_map(struct buffer *out, const struct display_map *map, enum charset charset);
void printout_status(struct buffer *out, const struct status *status, enum charset charset);
void printout_panel(struct buffer *out, const struct panel *panel, enum charset charset);
void printout_line(struct buffer *out, const char *text, enum charset charset);
