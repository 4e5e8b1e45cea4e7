/* Blobs as single zstd frames, which carry their size and a checksum. */
#pragma once

#include "store/internal/state.h"

void compression_start(struct store *store);
void compression_stop(struct store *store);

/* A snapshot is soon replaced, but a recording is kept, and comes out an eighth smaller at level 3. */
enum zstd_level { LEVEL_FOR_SNAPSHOT = 1, LEVEL_FOR_RECORDING = 3 };

/* Into `store->encoded`. Fails, as a write does, if there is more than could be read back. */
enum store_result compression_pack(struct store *store, struct bytes raw, size_t most_bytes, enum zstd_level level);
/* Replaces the contents of `out`. False if the blob is damaged, or claims to hold more than `most_bytes`. */
bool compression_unpack(struct store *store, struct bytes blob, size_t most_bytes, struct buffer *out);
