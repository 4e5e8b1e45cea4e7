/* A copy of the store as it was at one moment, with every key, and with nothing that had been deleted. To restore it,
 * copy it into a data folder that has no store, as STORE_FILE_NAME. */
#pragma once

#include "store/store.h"

/* Safe on any thread while the store is in use, and takes as long as copying it. The file is its owner's alone, is not
 * synced, and is removed after a failure. An existing one is never replaced. */
bool store_backup(const struct store *store, const char *path, struct problem *problem);
