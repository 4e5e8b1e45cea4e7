/* Writes the bytes of one chunk of a recording.
 *
 * A chunk is a stream of msgpack values, by turns a pause in milliseconds and a frame. The first frame is a keyframe as
 * the wire has it. The others are deltas made relative: the step and the focus to those of the frame before, and the
 * places of cells and of the trail to the frame's own focus. A step east is then the same bytes anywhere on the map,
 * which nearly halves what is left after compression. */
#pragma once

#include "common/screen/screen.h"

struct chunk_writer {
    struct buffer bytes; /* The caller's to free. */
    uint32_t step;
    struct point focus;
};

struct chunk_writer chunk_writer_start(const struct screen *screen, const struct view *view);
/* `delta` is one frame from frame_encode_changes, and no keyframe. */
void chunk_writer_add(struct chunk_writer *writer, int64_t pause, struct bytes delta);
