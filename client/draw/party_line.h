/* The rest of a party in one line, for a terminal that has no room for a sidebar. */
#pragma once

#include "client/draw/canvas.h"
#include "common/screen/facts.h"

/* When room is short the names are cut first, and then all states but "awaited" go. */
struct strip party_line(const struct fact_rows *friends, int width, enum charset charset);

/* These serve the sidebar too. */
int party_line_health_colour(int part, int whole);
int party_line_state_style(const struct friend_fact *friend);
