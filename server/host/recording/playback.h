/* A position in a game's recording, and the Screen there. It holds one chunk at a time. */
#pragma once

#include "host/recording/chunk_codec.h"
#include "store/recordings.h"

struct playback {
    struct store *store;
    struct chunk last; /* As it was on opening: a game in progress is played no further. */
    struct chunk chunk;
    struct buffer data;
    struct chunk_reader reader;
    struct screen screen;      /* Its marks are the caller's to settle. */
    int64_t time;              /* When that was on the player's screen. */
    enum store_result failure; /* Why the last call that returned false did. */
};

/* There is no Screen until it has been moved somewhere. Close it whatever the result. */
bool playback_open(struct playback *playback, struct store *store, int64_t game);
void playback_close(struct playback *playback);

/* Goes to the Screen as it was at that step. It reads at most one chunk, and leaves the Screen marked as reset. */
bool playback_seek(struct playback *playback, uint32_t step);
/* Goes to a chunk's keyframe, likewise. */
bool playback_seek_chunk(struct playback *playback, int number);

static inline bool playback_is_at_end(const struct playback *playback)
{
    return playback->screen.step >= playback->last.last_step;
}

/* Neither is for a playback at its end. The first gives the milliseconds until the next step. */
bool playback_peek(struct playback *playback, int64_t *pause);
bool playback_advance(struct playback *playback);

/* A sentence for people about the last failure. */
const char *playback_trouble(const struct playback *playback);
