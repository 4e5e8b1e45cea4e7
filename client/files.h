/* The user's own files: where they are, and how one is replaced without ever being seen half written. */
#pragma once

#include <limits.h>
#include <stdio.h>
#include <sys/types.h>

#include "common/text.h"

/* The path of a file in $XDG_DATA_HOME/yendor, or for "" the folder's own. It makes nothing. */
bool data_path(const char *name, char out[PATH_MAX], struct problem *problem);
/* Makes that folder, and those above it, for their owner alone. */
bool data_folder_make(struct problem *problem);

/* The path of a file in $XDG_CONFIG_HOME/yendor. */
bool config_path(const char *name, char out[PATH_MAX], struct problem *problem);

/* A file that takes its name only when it is whole. */
struct draft {
    FILE *file;
    const char *path;
    char temporary_path[PATH_MAX];
};

/* `path` is borrowed. After a start, either commit or discard. */
bool draft_start(struct draft *draft, const char *path, mode_t mode, struct problem *problem);
bool draft_write(struct draft *draft, struct bytes bytes, struct problem *problem);
bool draft_commit(struct draft *draft, struct problem *problem);
void draft_discard(struct draft *draft);
