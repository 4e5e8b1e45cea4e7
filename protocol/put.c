#include "protocol/put.h"

static int append(void *out, const char *data, size_t size)
{
    buffer_add(out, data, size);
    return 0;
}

#define PACKER(out) (&(msgpack_packer){out, append})

void put_nil(struct buffer *out)
{
    msgpack_pack_nil(PACKER(out));
}

void put_bool(struct buffer *out, bool value)
{
    if (value)
        msgpack_pack_true(PACKER(out));
    else
        msgpack_pack_false(PACKER(out));
}

void put_int(struct buffer *out, int64_t value)
{
    msgpack_pack_int64(PACKER(out), value);
}

void put_u64(struct buffer *out, uint64_t value)
{
    msgpack_pack_uint64(PACKER(out), value);
}

void put_float(struct buffer *out, double value)
{
    msgpack_pack_double(PACKER(out), value);
}

void put_string(struct buffer *out, struct bytes text)
{
    msgpack_pack_str(PACKER(out), text.size);
    buffer_add(out, text.data, text.size);
}

void put_text(struct buffer *out, const char *text)
{
    if (text)
        put_string(out, bytes_of(text));
    else
        put_nil(out);
}

void put_binary(struct buffer *out, struct bytes bytes)
{
    msgpack_pack_bin(PACKER(out), bytes.size);
    buffer_add(out, bytes.data, bytes.size);
}

void put_value(struct buffer *out, const msgpack_object *value)
{
    msgpack_pack_object(PACKER(out), *value);
}

void put_array(struct buffer *out, size_t count)
{
    msgpack_pack_array(PACKER(out), count);
}

void put_map(struct buffer *out, size_t count)
{
    msgpack_pack_map(PACKER(out), count);
}

struct container put_open(struct buffer *out)
{
    /* A byte is kept for the header, which is enough for up to 15 elements. */
    struct container container = {out, out->size, 0};
    put_nil(out);
    return container;
}

/* Moves the header that was just written at `end` to the container's start. */
static void move_header(struct container *container, size_t end)
{
    struct buffer *out = container->out;
    char header[5];
    size_t size = out->size - end;
    char *start = out->data + container->start;
    memcpy(header, out->data + end, size);
    if (size > 1)
        memmove(start + size, start + 1, end - container->start - 1);
    memcpy(start, header, size);
    out->size--;
}

void put_close_array(struct container *array)
{
    size_t end = array->out->size;
    put_array(array->out, array->count);
    move_header(array, end);
}

void put_close_map(struct container *map)
{
    size_t end = map->out->size;
    put_map(map->out, map->count);
    move_header(map, end);
}

struct buffer *put_name(struct container *map, const char *name)
{
    map->count++;
    put_text(map->out, name);
    return map->out;
}
