/* When commits reach the disk, and when the write-ahead log is copied into the database. */
#pragma once

#include "store/internal/state.h"

/* SQLite's locks cost four system calls a commit. This layer takes one lock for good and keeps the rest in memory, so
 * only connections in this process, which all must name it, can use the file. */
#define STORE_VFS "unix-excl"

/* Puts the database in WAL mode, and takes its checkpoints over from SQLite. */
enum store_result durability_start(struct store *store);
