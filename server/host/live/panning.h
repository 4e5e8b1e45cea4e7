/* Looking round a still map that may be larger than the terminal. A client keeps the focus in view, so keys move that.
 */
#pragma once

#include "common/chord.h"
#include "common/screen/display_map.h"

/* False for a key that is no direction. */
bool panning_press(struct point *focus, const struct display_map *map, struct chord chord);
