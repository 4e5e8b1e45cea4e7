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

/* Adds the chunk, or replaces the one with its number. STORE_NOT_FOUND if there is no such game. */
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

/* The compressed size of all recordings, those of games in progress too. */
enum store_result store_recordings_size(struct store *store, uint64_t *bytes);

/* 0 sets no bound. */
struct recording_bounds {
    int64_t ended_since;
    uint64_t most_bytes;
};
/* Removes finished games' recordings, oldest first, to keep within the bounds; their scores stay. One call does about a
 * millisecond's work, and sets `more` if it stopped for that reason. */
enum store_result store_recordings_prune(struct store *store, struct recording_bounds bounds, bool *more);
