#include "host/replay/chunk_reader.h"

/* Over thirty years, and small enough that no sum of a chunk's pauses overflows. */
#define LONGEST_PAUSE (INT64_C(1) << 40)

static bool take_pause(struct chunk_reader *reader, int64_t *pause)
{
    const msgpack_object *value;
    return reader->rest.size > 0 &&
           unpacker_take(reader->unpacker, &(struct scanner){0}, &reader->rest, REPLY_LIMITS, &value) ==
               SCAN_COMPLETE &&
           value_to_i64(value, pause) && *pause >= 0 && *pause <= LONGEST_PAUSE;
}

bool chunk_reader_peek(const struct chunk_reader *reader, int64_t *pause)
{
    struct chunk_reader ahead = *reader;
    return take_pause(&ahead, pause);
}

bool chunk_reader_take(struct chunk_reader *reader, struct screen *screen, int64_t *pause)
{
    struct message message;
    if (!take_pause(reader, pause) || reader->rest.size == 0 ||
        message_take(reader->unpacker, &(struct scanner){0}, &reader->rest, REPLY_LIMITS, &message) != SCAN_COMPLETE ||
        message.type != REPLY_FRAME)
        return false;
    bool is_keyframe = value_field(value_at(message.array, 5), "size") != NULL;
    if (is_keyframe == reader->has_keyframe)
        return false;
    reader->has_keyframe = true;

    uint32_t step_before = screen->step;
    struct view view;
    struct problem problem;
    return frame_apply(&message, screen, &view, &problem) && (is_keyframe || screen->step > step_before);
}
