/* A real terminal emulator, libvterm: bytes in, a screen of text out. */
#pragma once

#include "common/buffer.h"
#include "common/geometry.h"

struct emulator;

/* It is freed when the test ends. */
struct emulator *emulator_new(int width, int height);
void emulator_resize(struct emulator *emulator, int width, int height);
void emulator_feed(struct emulator *emulator, struct bytes bytes);

/* Every row, each with a line end and no spaces before it. The text lasts until the next call. */
const char *emulator_text(struct emulator *emulator);
struct point emulator_cursor(const struct emulator *emulator);
bool emulator_shows_cursor(const struct emulator *emulator);
bool emulator_reports_mouse(const struct emulator *emulator);
bool emulator_on_alternate_screen(const struct emulator *emulator);

enum { COLOUR_DEFAULT = -1 };

struct emulated_cell {
    unsigned code_point;        /* A space if it is empty. */
    int foreground, background; /* An index, or COLOUR_DEFAULT. */
    bool bold, reverse;
};
struct emulated_cell emulator_cell(const struct emulator *emulator, struct point at);
