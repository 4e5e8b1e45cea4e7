/* Shares out a terminal's rows. They depend on the sizes of the terminal and the map alone, so nothing that comes and
 * goes can shift the map. */
#pragma once

#include "common/geometry.h"

/* From the top. A part for which there is no room has no height. */
struct layout {
    struct rect messages;
    struct rect map;
    struct rect chat;
    struct rect notice; /* The map's last row, in a terminal with none to spare. */
    struct rect status;
};

struct layout layout_plan(struct rect terminal, struct rect map);

/* Whether a row of text here would hide the hero, or with a `margin` the spaces around the hero. */
static inline bool row_hides(struct point start, int width, struct point hero, int margin)
{
    return rect_contains(rect_grow((struct rect){start.x, start.y, width + 1, 1}, margin), hero);
}
