/* Writes msgpack values to the end of a buffer, each in its shortest encoding. */
#pragma once

#include <msgpack.h>
#include <stdint.h>

#include "common/buffer.h"

void put_nil(struct buffer *out);
void put_bool(struct buffer *out, bool value);
void put_int(struct buffer *out, int64_t value);
void put_u64(struct buffer *out, uint64_t value);
void put_float(struct buffer *out, double value);
void put_string(struct buffer *out, struct bytes text);
/* NULL is nil. */
void put_text(struct buffer *out, const char *text);
void put_binary(struct buffer *out, struct bytes bytes);
/* One that was unpacked, with all that it holds. */
void put_value(struct buffer *out, const msgpack_object *value);
/* The elements, or the names and values by turns, follow. */
void put_array(struct buffer *out, size_t count);
void put_map(struct buffer *out, size_t count);

/* An array or map whose length is known only once it is written. Raise `count` for each element; put_name does so for
 * a map. */
struct container {
    struct buffer *out;
    size_t start, count;
};
struct container put_open(struct buffer *out);
void put_close_array(struct container *array);
void put_close_map(struct container *map);

/* Starts a field of a map, and returns the buffer for its value. */
struct buffer *put_name(struct container *map, const char *name);
