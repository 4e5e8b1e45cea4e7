/* Paths as people write them. */
#pragma once

#include "host/env/config/settings.h"
#include "host/env/config/values.h"

/* Gives the key's path the meaning that its writer had in mind, as for "~/yendor", or warns if that is in doubt. */
bool path_settle(struct settings *settings, const struct key *key, struct problem *problem);
/* Where a path leads that starts from the data folder. */
void path_in_data(const struct settings *settings, const char *path, char out[PATH_MAX]);
