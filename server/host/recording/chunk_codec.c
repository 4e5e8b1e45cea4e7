#include "host/recording/chunk_codec.h"

#include "protocol/put.h"

/* Over thirty years, and small enough that no sum of a chunk's pauses overflows. */
#define LONGEST_PAUSE (INT64_C(1) << 40)

/* Places in a frame's array, and the length of a run of cells or a mark of a trail, which both start with x and y. */
enum { AT_STEP = 1, AT_X, AT_Y, AT_CELLS, AT_FIELDS, RUN_LENGTH = 4 };

struct chunk_writer chunk_writer_start(const struct screen *screen, const struct view *view)
{
    struct chunk_writer writer = {.step = screen->step, .focus = screen->focus};
    put_int(&writer.bytes, 0);
    frame_encode_keyframe(&writer.bytes, screen, view);
    return writer;
}

void chunk_writer_add(struct chunk_writer *writer, int64_t pause, const struct screen *screen)
{
    put_int(&writer->bytes, pause);
    frame_encode_relative(&writer->bytes, screen, writer->step, writer->focus);
    writer->step = screen->step;
    writer->focus = screen->focus;
}

/* What is not a number is left for frame_apply to refuse. Returns the number that is there afterwards. */
static int64_t shift_number(const msgpack_object *array, size_t index, int64_t amount)
{
    int64_t number;
    if (!value_to_i64(value_at(array, index), &number) || number > UINT32_MAX || number < INT32_MIN)
        return 0;
    number += amount;
    array->via.array.ptr[index] = (msgpack_object){
        number < 0 ? MSGPACK_OBJECT_NEGATIVE_INTEGER : MSGPACK_OBJECT_POSITIVE_INTEGER, {.i64 = number}};
    return number;
}

static void shift_places(const msgpack_object *frame, int64_t x, int64_t y)
{
    const msgpack_object *lists[] = {value_at(frame, AT_CELLS), value_field(value_at(frame, AT_FIELDS), "trail")};
    for (size_t list = 0; list < sizeof lists / sizeof(msgpack_object *); list++)
        for (size_t i = 0, count = value_count(lists[list]); i < count; i += RUN_LENGTH) {
            shift_number(lists[list], i, x);
            shift_number(lists[list], i + 1, y);
        }
}

static bool take_pause(struct chunk_reader *reader, int64_t *pause)
{
    const msgpack_object *value;
    return reader->rest.size > 0 &&
           unpacker_take(reader->unpacker, &(struct scanner){0}, &reader->rest, REPLY_LIMITS, &value) ==
               SCAN_COMPLETE &&
           value_to_i64(value, pause) && *pause >= 0 && *pause <= LONGEST_PAUSE;
}

static bool take_entry(struct chunk_reader *reader, int64_t *pause, struct message *frame)
{
    return take_pause(reader, pause) && reader->rest.size > 0 &&
           message_take(reader->unpacker, &(struct scanner){0}, &reader->rest, REPLY_LIMITS, frame) == SCAN_COMPLETE &&
           frame->type == REPLY_FRAME;
}

bool chunk_reader_peek(const struct chunk_reader *reader, int64_t *pause)
{
    struct chunk_reader ahead = *reader;
    return take_pause(&ahead, pause);
}

bool chunk_reader_take(struct chunk_reader *reader, struct screen *screen, int64_t *pause)
{
    struct message frame;
    if (!take_entry(reader, pause, &frame))
        return false;
    bool is_keyframe = value_field(value_at(frame.array, AT_FIELDS), "size") != NULL;
    if (is_keyframe == reader->has_keyframe)
        return false;
    reader->has_keyframe = true;
    if (!is_keyframe) {
        if (shift_number(frame.array, AT_STEP, screen->step) <= screen->step)
            return false;
        shift_places(frame.array, shift_number(frame.array, AT_X, screen->focus.x),
                     shift_number(frame.array, AT_Y, screen->focus.y));
    }
    struct view view;
    struct problem problem;
    return frame_apply(&frame, screen, &view, &problem);
}
