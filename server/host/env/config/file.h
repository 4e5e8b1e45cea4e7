/* The configuration file, and others of `key = value` lines, however an editor has saved them. */
#pragma once

#include "host/env/config/settings.h"

/* What the keys of one kind of file mean. */
struct config_form {
    const char *file; /* For messages. */
    int *line;        /* Counts the lines as they are read. */
    void *context;
    bool (*set)(void *context, const char *name, const char *value, struct problem *problem);
    bool (*is_prose)(const char *name);
    bool (*is_path)(const char *name); /* This and the next may be NULL. */
    void (*warn)(const char *text);
};

bool config_read_lines(const struct config_form *form, struct bytes text, struct problem *problem);

/* All stop at the first fault, with a problem that starts with "PATH:LINE: ". */
bool config_read_file(struct settings *settings, const char *path, struct problem *problem);
/* `path` is only for messages, and is borrowed. */
bool config_read_text(struct settings *settings, const char *path, struct bytes text, struct problem *problem);
