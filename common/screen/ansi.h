/* Screens as the bytes that would draw them on a terminal just large enough: two rows of messages, the whole map and
 * the status line, with any panel on top. The only control sequences are its own. */
#pragma once

#include "common/screen/screen.h"

#define ANSI_CLEAR "\033[2J\033[H"

/* Zeroed is ready. */
struct ansi {
    struct display_map cells; /* Its marks may include cells that were painted back to what they were. */
    struct display_map shown; /* What the terminal has. */
    bool is_map_covered;
};

/* Adds what takes the terminal from the last Screen to this one, going by its marks. The first has to be marked as
 * reset, and any such Screen starts with ANSI_CLEAR. The terminal is left in its own colours. */
void ansi_draw(struct ansi *ansi, const struct screen *screen, struct buffer *out);
/* Puts the cursor where a shell's prompt will not spoil the picture. */
void ansi_finish(const struct ansi *ansi, struct buffer *out);
void ansi_free(struct ansi *ansi);
