/* Styles as curses draws them, on terminals of sixteen colours, of eight and of none. */
#pragma once

#include <curses.h>

#include "common/screen/glyph.h"

struct palette {
    int colours;                             /* 16, 8 or 0. */
    short pairs[COLOUR_COUNT][COLOUR_COUNT]; /* By foreground and background; 0 until first used. */
    short pair_count;
};

struct ink {
    attr_t attributes;
    short pair;
};

/* Once curses has started. It heeds NO_COLOR. */
void palette_start(struct palette *palette);
struct ink palette_ink(struct palette *palette, int style);
