#include "tests/protocol/samples.h"

#include <stdlib.h>

#include "common/memory.h"
#include "protocol/check/notation.h"
#include "protocol/json.h"

static void free_buffer(void *buffer)
{
    buffer_free(buffer);
    free(buffer);
}

struct buffer *sample_buffer(void)
{
    struct buffer *buffer = memory_alloc(sizeof *buffer);
    test_defer(free_buffer, buffer);
    return buffer;
}

struct bytes sample_bytes(const char *notation)
{
    struct buffer *out = sample_buffer();
    notation_put(out, notation);
    return buffer_bytes(out);
}

struct bytes sample_rewritten(struct bytes shortest, const struct encoding *encoding)
{
    struct buffer *out = sample_buffer();
    encoding_rewrite(out, shortest, encoding);
    return buffer_bytes(out);
}

static void free_unpacker(void *unpacker)
{
    unpacker_free(unpacker);
}

const msgpack_object *sample_unpack(struct bytes bytes)
{
    struct unpacker *unpacker = unpacker_new();
    test_defer(free_unpacker, unpacker);
    const msgpack_object *value;
    REQUIRE(unpacker_take(unpacker, &(struct scanner){0}, &bytes, REPLY_LIMITS, &value) == SCAN_COMPLETE);
    REQUIRE(bytes.size == 0);
    return value;
}

const struct message *sample_take(struct bytes bytes)
{
    struct message *message = memory_alloc(sizeof *message);
    test_defer(free, message);
    *message = (struct message){.array = sample_unpack(bytes), .bytes = bytes};
    REQUIRE(value_to_int(value_at(message->array, 0), 0, INT32_MAX, &message->type));
    return message;
}

const msgpack_object *sample_value(const char *notation)
{
    return sample_unpack(sample_bytes(notation));
}

const struct message *sample_message(const char *notation)
{
    return sample_take(sample_bytes(notation));
}

const char *sample_json(const msgpack_object *value)
{
    struct buffer *out = sample_buffer();
    json_add_value(out, value, JSON_SHOW_SECRETS);
    return buffer_text(out);
}

void assert_packed(struct bytes actual, const char *notation)
{
    if (!bytes_equal(actual, sample_bytes(notation)))
        FAIL("expected %s\n but got %s", notation, sample_json(sample_unpack(actual)));
}
