#include "protocol/check/encodings.h"

#include "protocol/message.h"
#include "protocol/put.h"

enum { FLOAT_32 = 0xca, FLOAT_64, UINT_8, INT_8 = 0xd0, STR_8 = 0xd9, ARRAY_16 = 0xdc, MAP_16 = 0xde };

const struct encoding encodings[ENCODING_COUNT] = {
    {"uint 8", ENCODING_INTEGERS, .number = UINT_8},
    {"uint 16", ENCODING_INTEGERS, .number = UINT_8 + 1},
    {"uint 32", ENCODING_INTEGERS, .number = UINT_8 + 2},
    {"uint 64", ENCODING_INTEGERS, .number = UINT_8 + 3},
    {"int 8", ENCODING_INTEGERS, .number = INT_8},
    {"int 16", ENCODING_INTEGERS, .number = INT_8 + 1},
    {"int 32", ENCODING_INTEGERS, .number = INT_8 + 2},
    {"int 64", ENCODING_INTEGERS, .number = INT_8 + 3},
    {"float 32", ENCODING_FLOATS, .number = FLOAT_32},
    {"float 64", ENCODING_FLOATS, .number = FLOAT_64},
    {"str 8", ENCODING_TEXT, .text = STR_8},
    {"str 16", ENCODING_TEXT, .text = STR_8 + 1},
    {"str 32", ENCODING_TEXT, .text = STR_8 + 2},
    {"array 16", ENCODING_CONTAINERS, .array = ARRAY_16},
    {"array 32", ENCODING_CONTAINERS, .array = ARRAY_16 + 1},
    {"map 16", ENCODING_CONTAINERS, .map = MAP_16},
    {"map 32", ENCODING_CONTAINERS, .map = MAP_16 + 1},
    {"the widest of each", ENCODING_FLOATS, FLOAT_64, STR_8 + 2, ARRAY_16 + 1, MAP_16 + 1},
};

/* A first byte and `size` more, big-endian. False if `bits` needs more than those. */
static bool put_header(struct buffer *out, uint8_t first, int size, uint64_t bits)
{
    if (size < 8 && bits >> 8 * size)
        return false;
    buffer_add(out, &first, 1);
    while (size-- > 0)
        buffer_add(out, &(uint8_t){(uint8_t)(bits >> 8 * size)}, 1);
    return true;
}

/* False if that format cannot hold it exactly. */
static bool put_number(struct buffer *out, uint8_t first, uint64_t number)
{
    union {
        float value;
        uint32_t bits;
    } narrow = {(float)number};
    union {
        double value;
        uint64_t bits;
    } wide = {(double)number};
    if (first == FLOAT_32)
        return number <= 1 << 24 && put_header(out, first, 4, narrow.bits);
    if (first == FLOAT_64)
        return number <= UINT64_C(1) << 53 && put_header(out, first, 8, wide.bits);
    int size = 1 << (first - UINT_8) % 4;
    bool would_be_negative = first >= INT_8 && number >> (8 * size - 1);
    return !would_be_negative && put_header(out, first, size, number);
}

static void rewrite(struct buffer *out, const msgpack_object *value, const struct encoding *as)
{
    if (value_is_array(value)) {
        if (!as->array || !put_header(out, as->array, 2 << (as->array - ARRAY_16), value_count(value)))
            put_array(out, value_count(value));
        for (size_t i = 0; i < value_count(value); i++)
            rewrite(out, value_at(value, i), as);
    } else if (value_is_map(value)) {
        if (!as->map || !put_header(out, as->map, 2 << (as->map - MAP_16), value->via.map.size))
            put_map(out, value->via.map.size);
        for (size_t i = 0; i < value->via.map.size; i++) {
            rewrite(out, &value->via.map.ptr[i].key, as);
            rewrite(out, &value->via.map.ptr[i].val, as);
        }
    } else if (value->type == MSGPACK_OBJECT_STR && as->text &&
               put_header(out, as->text, 1 << (as->text - STR_8), value->via.str.size)) {
        buffer_add(out, value->via.str.ptr, value->via.str.size);
    } else if (value->type != MSGPACK_OBJECT_POSITIVE_INTEGER || !as->number ||
               !put_number(out, as->number, value->via.u64)) {
        put_value(out, value);
    }
}

void encoding_rewrite(struct buffer *out, struct bytes shortest, const struct encoding *encoding)
{
    struct unpacker *unpacker = unpacker_new();
    const msgpack_object *value;
    while (unpacker_take(unpacker, &(struct scanner){0}, &shortest, REPLY_LIMITS, &value) == SCAN_COMPLETE)
        rewrite(out, value, encoding);
    unpacker_free(unpacker);
}
