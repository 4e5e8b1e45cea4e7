/* This runs for every key, and unpacking each frame to pack it again would cost several times as much as encoding it
 * did. So it walks the bytes, which it can trust to be as protocol/put.c writes them. */
#include "host/replay/chunk_writer.h"

#include "protocol/frame.h"
#include "protocol/put.h"

/* msgpack's first bytes. */
enum { FIXMAP = 0x80, FIXSTR = 0xa0, NIL = 0xc0, UINT8 = 0xcc, STR8 = 0xd9, ARRAY16 = 0xdc, MAP16 = 0xde };
enum { ELEMENTS_WITH_FIELDS = 6, RUN_LENGTH = 4 };

/* A number that is not negative, or the length in the header of a string, an array or a map. */
static uint32_t take_number(struct bytes *rest)
{
    const uint8_t *bytes = (const uint8_t *)rest->data;
    uint32_t first = bytes[0], number = 0;
    if (first < NIL) {
        *rest = bytes_after(*rest, 1);
        return first < FIXMAP ? first : first % (first < FIXSTR ? 16 : 32);
    }
    size_t size = first >= MAP16     ? 2U << (first - MAP16)
                  : first >= ARRAY16 ? 2U << (first - ARRAY16)
                                     : 1U << (first - (first >= STR8 ? STR8 : UINT8));
    for (size_t i = 1; i <= size; i++)
        number = number << 8 | bytes[i];
    *rest = bytes_after(*rest, 1 + size);
    return number;
}

static struct bytes take_string(struct bytes *rest)
{
    size_t size = take_number(rest);
    struct bytes text = {rest->data, size};
    *rest = bytes_after(*rest, size);
    return text;
}

static void copy_taken(struct buffer *out, struct bytes before, struct bytes after)
{
    buffer_add(out, before.data, before.size - after.size);
}

static uint32_t copy_number(struct buffer *out, struct bytes *rest)
{
    struct bytes before = *rest;
    uint32_t number = take_number(rest);
    copy_taken(out, before, *rest);
    return number;
}

/* Cells and trails are both flat lists of x, y, style and text. */
static void copy_runs(struct buffer *out, struct bytes *rest, struct point focus)
{
    for (uint32_t runs = copy_number(out, rest) / RUN_LENGTH; runs > 0; runs--) {
        put_int(out, (int)take_number(rest) - focus.x);
        put_int(out, (int)take_number(rest) - focus.y);
        struct bytes before = *rest;
        take_number(rest);
        take_string(rest);
        copy_taken(out, before, *rest);
    }
}

static void copy_fields(struct buffer *out, struct bytes rest, struct point focus)
{
    struct bytes uncopied = rest;
    for (uint32_t fields = take_number(&rest); fields > 0; fields--) {
        size_t size = 0;
        if (bytes_equal(take_string(&rest), bytes_of("trail"))) {
            copy_taken(out, uncopied, rest);
            copy_runs(out, &rest, focus);
            uncopied = rest;
        } else if (fields > 1) {
            scanner_scan(&(struct scanner){0}, rest, (struct scan_limits){rest.size, MESSAGE_MAX_DEPTH}, &size);
        }
        rest = bytes_after(rest, size);
    }
    buffer_add(out, uncopied.data, uncopied.size);
}

struct chunk_writer chunk_writer_start(const struct screen *screen, const struct view *view)
{
    struct chunk_writer writer = {.step = screen->step, .focus = screen->focus};
    put_int(&writer.bytes, 0);
    frame_encode_keyframe(&writer.bytes, screen, view);
    return writer;
}

void chunk_writer_add(struct chunk_writer *writer, int64_t pause, struct bytes delta)
{
    struct buffer *out = &writer->bytes;
    put_int(out, pause);
    bool has_fields = copy_number(out, &delta) == ELEMENTS_WITH_FIELDS;
    copy_number(out, &delta); /* The type. */
    uint32_t step = take_number(&delta);
    struct point focus;
    focus.x = (int)take_number(&delta);
    focus.y = (int)take_number(&delta);
    put_int(out, step - writer->step);
    put_int(out, focus.x - writer->focus.x);
    put_int(out, focus.y - writer->focus.y);
    writer->step = step;
    writer->focus = focus;

    copy_runs(out, &delta, focus);
    if (has_fields)
        copy_fields(out, delta, focus);
}
