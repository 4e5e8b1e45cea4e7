/* A copy of the store as it was at one moment, journal included. To restore it, copy it into an empty data folder as
 * STORE_FILE_NAME. */
#pragma once

#include "store/store.h"

/* Safe on any thread while the store is in use, and takes as long as copying it. The file is its owner's alone, and
 * appears whole or not at all. An existing one is never replaced. */
bool store_backup(const struct store *store, const char *path, struct problem *problem);
