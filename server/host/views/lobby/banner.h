/* The host's words at the top of the lobby. A cell holds only a narrow character, so a line with any other goes to the
 * notice instead, where a client lays it out; so does whatever is too long for the rows. */
#pragma once

#include "common/buffer.h"

enum { BANNER_NARROW = 36, BANNER_WIDE = 76, BANNER_MOST_ROWS = 6 };

struct banner {
    char *rows[BANNER_MOST_ROWS];
    int row_count;      /* At least 1. */
    int columns;        /* Narrow, unless that would take too many rows. */
    struct buffer rest; /* For the notice. */
};

void banner_lay_out(struct banner *banner, const char *setting);
void banner_free(struct banner *banner);
