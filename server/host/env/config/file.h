/* The configuration file: `key = value` lines, however an editor has saved them. */
#pragma once

#include "host/env/config/settings.h"

/* Both stop at the first fault, with a problem that starts with "PATH:LINE: ". */
bool config_read_file(struct settings *settings, const char *path, struct problem *problem);
/* `path` is only for messages, and is borrowed. */
bool config_read_text(struct settings *settings, const char *path, struct bytes text, struct problem *problem);
