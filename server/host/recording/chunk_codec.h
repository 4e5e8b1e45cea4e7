/* The bytes of one chunk of a recording.
 *
 * A chunk is a stream of msgpack values, by turns a pause in milliseconds and a frame. The first frame is a keyframe as
 * the wire has it, and the others come from frame_encode_relative. A step east is then the same bytes anywhere on the
 * map, which nearly halves what is left after compression. */
#pragma once

#include "protocol/frame.h"

struct chunk_writer {
    struct buffer bytes; /* The caller's to free. */
    uint32_t step;
    struct point focus;
};

struct chunk_writer chunk_writer_start(const struct screen *screen, const struct view *view);
/* Adds the marked changes of a Screen that was not reset. */
void chunk_writer_add(struct chunk_writer *writer, int64_t pause, const struct screen *screen);

/* Start one as {unpacker, bytes}. It borrows both, and trusts none of the bytes. */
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
