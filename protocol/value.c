#include "protocol/value.h"

#include <stdlib.h>

#include "common/memory.h"
#include "common/text.h"
#include "common/utf8.h"

struct unpacker {
    msgpack_zone zone;
    msgpack_object value;
};

struct unpacker *unpacker_new(void)
{
    struct unpacker *unpacker = memory_alloc(sizeof *unpacker);
    if (!msgpack_zone_init(&unpacker->zone, MSGPACK_ZONE_CHUNK_SIZE))
        abort();
    return unpacker;
}

void unpacker_free(struct unpacker *unpacker)
{
    msgpack_zone_destroy(&unpacker->zone);
    free(unpacker);
}

enum scan_status unpacker_take(struct unpacker *unpacker, struct scanner *scanner, struct bytes *input,
                               struct scan_limits limits, const msgpack_object **out)
{
    size_t size = 0;
    enum scan_status status = scanner_scan(scanner, *input, limits, &size);
    if (status != SCAN_COMPLETE)
        return status;
    /* Unlike msgpack_unpack_next, this call reuses our zone, so a small message allocates nothing. */
    msgpack_zone_clear(&unpacker->zone);
    if (msgpack_unpack(input->data, size, NULL, &unpacker->zone, &unpacker->value) != MSGPACK_UNPACK_SUCCESS)
        return SCAN_TOO_LARGE;
    *input = bytes_after(*input, size);
    *out = &unpacker->value;
    return SCAN_COMPLETE;
}

static bool is(const msgpack_object *value, msgpack_object_type type)
{
    return value && value->type == type;
}

bool value_is_array(const msgpack_object *value)
{
    return is(value, MSGPACK_OBJECT_ARRAY);
}

bool value_is_map(const msgpack_object *value)
{
    return is(value, MSGPACK_OBJECT_MAP);
}

bool value_is_nil(const msgpack_object *value)
{
    return is(value, MSGPACK_OBJECT_NIL);
}

bool value_is_given(const msgpack_object *value)
{
    return value && !value_is_nil(value);
}

size_t value_count(const msgpack_object *array)
{
    return value_is_array(array) ? array->via.array.size : 0;
}

const msgpack_object *value_at(const msgpack_object *array, size_t index)
{
    return index < value_count(array) ? &array->via.array.ptr[index] : NULL;
}

static struct bytes string_of(const msgpack_object *string)
{
    return (struct bytes){string->via.str.ptr, string->via.str.size};
}

static bool is_word(const msgpack_object *value, const char *word)
{
    return is(value, MSGPACK_OBJECT_STR) && bytes_equal(string_of(value), bytes_of(word));
}

const msgpack_object *value_field(const msgpack_object *map, const char *name)
{
    for (size_t i = 0; value_is_map(map) && i < map->via.map.size; i++)
        if (is_word(&map->via.map.ptr[i].key, name))
            return &map->via.map.ptr[i].val;
    return NULL;
}

bool value_to_bool(const msgpack_object *value, bool *out)
{
    if (!is(value, MSGPACK_OBJECT_BOOLEAN))
        return false;
    *out = value->via.boolean;
    return true;
}

static bool is_float_within(const msgpack_object *value, double least, double limit)
{
    return (is(value, MSGPACK_OBJECT_FLOAT32) || is(value, MSGPACK_OBJECT_FLOAT64)) && value->via.f64 >= least &&
           value->via.f64 < limit;
}

bool value_to_u64(const msgpack_object *value, uint64_t *out)
{
    if (is(value, MSGPACK_OBJECT_POSITIVE_INTEGER))
        *out = value->via.u64;
    else if (is_float_within(value, 0, 0x1p64) && (double)(uint64_t)value->via.f64 == value->via.f64)
        *out = (uint64_t)value->via.f64;
    else
        return false;
    return true;
}

bool value_to_i64(const msgpack_object *value, int64_t *out)
{
    uint64_t positive;
    if (value_to_u64(value, &positive) && positive <= INT64_MAX)
        *out = (int64_t)positive;
    else if (is(value, MSGPACK_OBJECT_NEGATIVE_INTEGER))
        *out = value->via.i64;
    else if (is_float_within(value, -0x1p63, 0) && (double)(int64_t)value->via.f64 == value->via.f64)
        *out = (int64_t)value->via.f64;
    else
        return false;
    return true;
}

bool value_to_int(const msgpack_object *value, int least, int most, int *out)
{
    int64_t number;
    if (!value_to_i64(value, &number) || number < least || number > most)
        return false;
    *out = (int)number;
    return true;
}

bool value_to_text(const msgpack_object *value, struct bytes *out)
{
    if (!is(value, MSGPACK_OBJECT_STR) || !utf8_is_valid(string_of(value)))
        return false;
    *out = value->via.str.size ? string_of(value) : bytes_of("");
    return true;
}

bool value_to_binary(const msgpack_object *value, struct bytes *out)
{
    if (!is(value, MSGPACK_OBJECT_BIN))
        return false;
    *out = (struct bytes){value->via.bin.ptr, value->via.bin.size};
    return true;
}

bool value_to_word(const msgpack_object *value, const char *const *words, int count, int *out)
{
    for (int i = 0; i < count; i++)
        if (words[i] && is_word(value, words[i])) {
            *out = i;
            return true;
        }
    return false;
}

char *value_copy_plain(const msgpack_object *value)
{
    if (!is(value, MSGPACK_OBJECT_STR))
        return NULL;
    struct buffer plain = {0};
    text_add_plain(&plain, string_of(value));
    return buffer_take_text(&plain);
}

bool value_to_plain(const msgpack_object *value, char *out, size_t size)
{
    char *plain = value_copy_plain(value);
    bool is_string = plain != NULL;
    text_copy(out, size, bytes_of(is_string ? plain : ""));
    free(plain);
    return is_string;
}
