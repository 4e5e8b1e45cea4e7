/* Takes a backup out of the data folder to where the host wants it. It appears whole or not at all, is its owner's
 * alone, and never replaces a file. The path "-" is standard output. */
#pragma once

#include <limits.h>

#include "common/text.h"

struct collection {
    char partial[PATH_MAX]; /* Empty for standard output. */
    int file;
};

/* Before the server is put to work, finds out whether `path` can be written. Free it if this succeeds. */
bool collection_start(struct collection *collection, const char *path, struct problem *problem);
bool collection_finish(struct collection *collection, int data_folder, const char *path, struct problem *problem);
void collection_free(struct collection *collection);
