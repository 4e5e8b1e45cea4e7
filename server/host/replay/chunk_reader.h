/* Reads the frames of one chunk of a recording (see chunk_writer.h). It trusts none of the bytes, and knows nothing of
 * the store. */
#pragma once

#include "protocol/frame.h"

/* Start one as {unpacker, bytes}. It borrows both. */
struct chunk_reader {
    struct unpacker *unpacker;
    struct bytes rest;
    bool has_keyframe;
};

static inline bool chunk_reader_is_done(const struct chunk_reader *reader)
{
    return reader->has_keyframe && reader->rest.size == 0;
}

/* The milliseconds before the next frame, without taking it. False if there is none, or it is damaged. */
bool chunk_reader_peek(const struct chunk_reader *reader, int64_t *pause);
/* Applies the next frame, leaving its marks on the Screen. The first is a keyframe, and each other has a later step
 * than the Screen. False if that is not so, or the bytes are no frame; the Screen may then have part of it. */
bool chunk_reader_take(struct chunk_reader *reader, struct screen *screen, int64_t *pause);
