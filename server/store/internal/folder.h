/* The store's files, as the operating system sees them. */
#pragma once

#include "store/internal/state.h"

/* Makes the folder, takes its lock, and makes an empty database file if there is none. Sets `path` and `lock_file`. */
bool folder_claim(struct store *store, const char *folder, struct problem *problem);
/* The path of SQLite's write-ahead log, for the caller to free. */
char *folder_wal_path(const struct store *store);
/* Whether that log holds anything. */
bool folder_has_wal(const struct store *store);
