/* A line of text that is typed a key at a time. */
#pragma once

#include "common/chord.h"

enum { LINE_MOST_CHARACTERS = 160 };

/* Zeroed is closed. */
struct line {
    bool is_open;
    struct buffer text; /* Plain, since a chord is never a control character. */
};

enum line_event { LINE_EDITED, LINE_ENTERED, LINE_CANCELLED };

/* Backspace takes back a character, Ctrl-W a word and Ctrl-U all. Escape closes the line; Enter leaves that to you. */
enum line_event line_press(struct line *line, struct chord chord);
/* Its text without the spaces around it. */
struct bytes line_trimmed(const struct line *line);
void line_close(struct line *line);
