/* Writes the lobby's text into cells, left to right. */
#pragma once

#include "common/screen/display_map.h"
#include "common/screen/facts.h"

struct text_writer {
    struct display_map *map;
    struct point at;
    int background; /* Added to every style. */

    struct choices choices; /* The keys that it has written. */
    struct point pointer;
    uint32_t pointed_key; /* The one that was written over `pointer`, or 0. */
};

/* Each moves the writer on, and stops at the map's edge. A character that is not narrow becomes '?'. */
void writer_print(struct text_writer *writer, int style, const char *format, ...) __attribute__((format(printf, 3, 4)));
/* Cut or padded to that many cells; a negative width puts the text on the left, as for printf. */
void writer_column(struct text_writer *writer, int width, int style, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
void writer_repeat(struct text_writer *writer, int count, int style, uint32_t code_point);
/* A key and what it does, and a gap. */
void writer_key(struct text_writer *writer, uint32_t key, const char *what);
/* Makes a choice of what has been written from column `from` on. */
void writer_choice(struct text_writer *writer, int from, uint32_t key, const char *label);

/* As much as fits so many columns, up to a space if there is one. */
struct bytes text_take_row(struct bytes *text, int columns);
