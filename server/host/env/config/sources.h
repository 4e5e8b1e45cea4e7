/* Where settings come from: a file, and over that the command line. They are kept so that they can be read again. */
#pragma once

#include "host/env/config/settings.h"

/* Zeroed gives the defaults. */
struct sources {
    const char *file; /* May be NULL. */
    struct assignment *assignments;
    size_t count;
    void (*warn)(const char *text); /* Told of whatever is in doubt. May be NULL. */
};

/* `value` is borrowed. */
void sources_assign(struct sources *sources, struct bytes name, const char *value);
void sources_free(struct sources *sources);

/* Gives finished settings. A list on the command line replaces the file's. */
bool sources_read(const struct sources *sources, struct settings *out, struct problem *problem);
