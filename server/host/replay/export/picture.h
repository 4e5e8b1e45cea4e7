/* A Screen laid out as a whole terminal would show it: messages and prompt, the map, the status line, and any panel. */
#pragma once

#include "common/screen/screen.h"

enum {
    PICTURE_MESSAGE_ROWS = 2,
    /* The code point of the cell to the right of a wide character. */
    PICTURE_RIGHT_HALF = 0,
};

/* Zeroed is ready. */
struct picture {
    struct display_map cells; /* Its marks may include cells that were painted back to what they were. */
    struct point cursor;
    bool is_map_covered;
};

/* Brings it up to date from the Screen's marks. A Screen that was reset resets it, maybe to another size. */
void picture_draw(struct picture *picture, const struct screen *screen);
void picture_free(struct picture *picture);
