/* What the client, exports and printouts lay out alike. All text is plain. */
#pragma once

#include "common/screen/screen.h"

enum charset {
    CHARSET_UTF8,
    CHARSET_ASCII,
    CHARSET_CJK, /* UTF-8, on a terminal that may well draw the map's glyphs and a box's lines double width. */
};

/* In a terminal's columns. A panel's is that of its widest line, or of its title with a space at either end. */
int layout_text_width(const char *text, enum charset charset);
int layout_line_width(const struct panel_line *line, enum charset charset);
int layout_panel_width(const struct panel *panel, enum charset charset);

/* The status as a new panel of one line, with the fewest spaces if `tight`. */
struct panel *layout_status(const struct status *status, bool tight);
