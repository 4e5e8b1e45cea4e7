/* Records a game as its frames and their times.
 *
 * A chunk (see chunk_codec.h) starts with a keyframe, so that it can be read alone; that repeats the last step
 * of the chunk before, unless the Screen was reset there. A chunk stays on one depth.
 *
 * Chunks are stored only together with a snapshot. After a crash, the keys since that snapshot are played again and
 * give the missing frames, so a recording has neither gap nor overlap. */
#pragma once

#include "host/recording/chunk_codec.h"
#include "store/recordings.h"

struct recorded_chunk {
    struct chunk about;
    struct chunk_writer data;
};

/* Zeroed is ready to start. */
struct recorder {
    struct recorded_chunk open;
    size_t keyframe_size;
    bool open_is_stored;
    struct recorded_chunk *full; /* Waiting to be stored. */
    size_t full_count;
    struct view view;
};

/* A Screen as it was at some time. */
struct moment {
    struct screen *screen;
    int64_t time;
    int depth;
};

void recorder_start(struct recorder *recorder, const struct view *view, int chunk_number, struct moment moment);
/* Records the marked changes of the moment's Screen, and settles it. */
void recorder_add(struct recorder *recorder, struct moment moment);
void recorder_free(struct recorder *recorder);

/* Call the first inside a store group, and the second once that has committed. */
void recorder_write(const struct recorder *recorder, struct store *store);
void recorder_written(struct recorder *recorder);
