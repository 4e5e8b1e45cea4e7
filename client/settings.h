/* The user's settings file: rebound keys, and whether to use the mouse. */
#pragma once

#include "common/chord.h"
#include "common/text.h"

enum { MOST_BINDINGS = 256 };

struct binding {
    struct chord pressed, sent;
    int line;
};

/* Zeroed is the defaults. */
struct settings {
    bool no_mouse;
    int binding_count;
    struct binding bindings[MOST_BINDINGS];
};

/* Reads $XDG_CONFIG_HOME/yendor/yendor.conf, if there is one. A problem names the file and the line. */
bool settings_read(struct settings *settings, struct problem *problem);
bool settings_parse(struct settings *settings, const char *path, struct bytes text, struct problem *problem);

/* NULL if that key is not rebound. */
const struct binding *settings_binding(const struct settings *settings, struct chord pressed);
/* The key to press, to have `sent` sent. */
struct chord settings_key_for(const struct settings *settings, struct chord sent);
