#pragma once

enum { FUZZ_FOLDER_SIZE = sizeof "/dev/shm/yendor-fuzz-XXXXXX" };

/* The program's one folder, emptied. It is in memory where that can be, since the store syncs, and goes at exit. */
const char *fuzz_empty_folder(void);
