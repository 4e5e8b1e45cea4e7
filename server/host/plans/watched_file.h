/* Tells when a plan file has been saved anew, in place or by a rename. */
#pragma once

#include "common/buffer.h"

struct watched_file {
    char *path;
    struct buffer text; /* As it was at the last look. */
};

/* Since the last look. One that is missing or empty is taken to be on its way, and a pipe is never read. */
bool watched_file_has_changed(struct watched_file *file);
void watched_file_free(struct watched_file *file);
