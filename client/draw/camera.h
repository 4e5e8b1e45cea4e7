/* Chooses the part of a map that a window shows.
 *
 * It stands still until the focus nears an edge of the window, and then centres on it, so pacing to and fro never
 * shakes the picture. It shows nothing beyond the map, and centres a map that is smaller than the window. */
#pragma once

#include "common/geometry.h"

struct camera_axis {
    int origin; /* The map's coordinate at the window's first cell; negative around a small map. */
    int focus, map, window;
};

/* Zeroed is ready. */
struct camera {
    struct camera_axis x, y;
};

/* The window's last `covered` rows are hidden for now. That alone moves the camera only if it would hide the focus. */
void camera_follow(struct camera *camera, struct point focus, struct rect map, struct rect window, int covered);

static inline struct point camera_project(const struct camera *camera, struct rect window, struct point on_map)
{
    return (struct point){window.x + on_map.x - camera->x.origin, window.y + on_map.y - camera->y.origin};
}
