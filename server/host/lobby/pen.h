/* Writes the lobby's text into cells, left to right. */
#pragma once

#include "common/screen/display_map.h"

struct pen {
    struct display_map *map;
    struct point at;
    int background; /* Added to every style. */
};

/* Each moves the pen on, and stops at the map's edge. A character that is not narrow becomes '?'. */
void pen_write(struct pen *pen, int style, const char *format, ...) __attribute__((format(printf, 3, 4)));
/* Cut or padded to that many cells; a negative width puts the text on the left, as for printf. */
void pen_column(struct pen *pen, int width, int style, const char *format, ...) __attribute__((format(printf, 4, 5)));
void pen_repeat(struct pen *pen, int count, int style, uint32_t code_point);
/* A key and what it does. */
void pen_key(struct pen *pen, const char *key, const char *what);
