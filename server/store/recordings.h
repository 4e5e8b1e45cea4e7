/* A game's recording: chunks numbered from 0, whose bytes mean nothing to the store. */
#pragma once

#include "store/store.h"

/* CHUNK_FORMAT is stored with each chunk. Raise it when the host writes their bytes in another way. */
enum { CHUNK_FORMAT = 1, CHUNK_MOST_BYTES = 4 << 20 };

struct chunk {
    int64_t game;
    int number;
    uint32_t first_step, last_step;
    int64_t first_time, last_time;
    int depth;
};

/* Adds the chunk, or replaces the one with its number. STORE_NOT_FOUND if there is no such game, or its recording
 * has been given up. */
enum store_result store_chunk_put(struct store *store, const struct chunk *chunk, struct bytes data);
/* Replaces the contents of `data`. It alone reads a chunk's bytes, and is counted in store_counts. */
enum store_result store_chunk_read(struct store *store, int64_t game, int number, struct chunk *out,
                                   struct buffer *data);

/* The last chunk to begin at or before that step. */
enum store_result store_chunk_at_step(struct store *store, int64_t game, uint32_t step, struct chunk *out);
enum store_result store_chunk_last(struct store *store, int64_t game, struct chunk *out);
/* The first chunk of the next, or the previous, run of chunks at another depth than `from`'s. `out` may be `from`. */
enum store_result store_chunk_next_depth(struct store *store, const struct chunk *from, struct chunk *out);
enum store_result store_chunk_previous_depth(struct store *store, const struct chunk *from, struct chunk *out);

/* If the recording is larger than that, compressed, it takes no more chunks, and is pruned once its game is over. 0
 * sets no bound. */
enum store_result store_recording_bound(struct store *store, int64_t game, uint64_t most_bytes);
