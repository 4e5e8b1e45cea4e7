/* The store's files: their lock, when commits reach the disk, and when the log is copied into the database. */
#pragma once

#include "store/internal/state.h"

/* SQLite's locks cost four system calls a commit. This layer takes one lock for good and keeps the rest in memory, so
 * only connections in this process, which all must name it, can use the file. */
#define STORE_VFS "unix-excl"

/* Makes the folder, takes its lock, and makes an empty database file if there is none. Sets store_error.
 * Without `may_create` it makes nothing, so that root can look and leave no file that the server cannot open. */
bool files_claim(struct store *store, const char *folder, bool may_create);
/* Whether SQLite's write-ahead log holds anything. */
bool files_have_wal(const struct store *store);
/* Puts the database in WAL mode, and takes its checkpoints over from SQLite. */
enum store_result files_start_wal(struct store *store);
