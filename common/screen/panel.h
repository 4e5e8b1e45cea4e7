/* A titled page of styled text: help, a pack, a tombstone. The client wraps and scrolls it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

struct span {
    char *text;
    int style;
};

struct panel_line {
    struct span *spans;
    size_t span_count;
};

struct panel {
    char *title;
    struct panel_line *lines;
    size_t line_count;
    bool opens_at_end; /* When it is too long to show whole. */
};

struct panel *panel_new(const char *title);
/* These three take NULL, which is a closed panel. */
void panel_free(struct panel *panel);
struct panel *panel_copy(const struct panel *panel);
bool panel_equal(const struct panel *a, const struct panel *b);

/* Starts a line with nothing on it, and returns the panel. */
struct panel *panel_break(struct panel *panel);
/* Starts a line with this style and text. */
#define panel_line(panel, ...) panel_span(panel_break(panel), __VA_ARGS__)
/* Adds text to the last line. */
void panel_span(struct panel *panel, int style, const char *format, ...) __attribute__((format(printf, 3, 4)));
