#include "host/live/panning.h"

enum { STRIDE_ACROSS = 10, STRIDE_DOWN = 5 };

bool panning_press(struct point *focus, const struct display_map *map, struct chord chord)
{
    uint32_t key = chord.key;
    int across = (key == 'l' || key == CHORD_RIGHT) - (key == 'h' || key == CHORD_LEFT);
    int down = (key == 'j' || key == CHORD_DOWN) - (key == 'k' || key == CHORD_UP);
    focus->x = int_clamp(focus->x + across * STRIDE_ACROSS, 0, map->width - 1);
    focus->y = int_clamp(focus->y + down * STRIDE_DOWN, 0, map->height - 1);
    return across || down;
}
