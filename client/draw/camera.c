#include "client/draw/camera.h"

/* The focus is kept out of this fraction of the window at either edge. */
enum { MARGIN_DIVISOR = 4 };

static int choose_origin(const struct camera_axis *last, int focus, int map, int window, int visible)
{
    bool reshaped = map != last->map || window != last->window;
    int place = focus - last->origin;
    if (!reshaped && focus == last->focus && place >= 0 && place < visible)
        return last->origin;
    if (map <= visible)
        return -int_min((window - map) / 2, visible - map);

    int margin = visible / MARGIN_DIVISOR;
    bool comfortable = !reshaped && place >= margin && place < visible - margin;
    return int_clamp(comfortable ? last->origin : focus - visible / 2, 0, map - visible);
}

static void follow(struct camera_axis *axis, int focus, int map, int window, int covered)
{
    int origin = choose_origin(axis, focus, map, window, int_max(1, window - covered));
    *axis = (struct camera_axis){origin, focus, map, window};
}

void camera_follow(struct camera *camera, struct point focus, struct rect map, struct rect window, int covered)
{
    follow(&camera->x, focus.x, map.width, window.width, 0);
    follow(&camera->y, focus.y, map.height, window.height, covered);
}
