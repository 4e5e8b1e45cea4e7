#include "protocol/json.h"

#include <inttypes.h>
#include <math.h>

#include "common/memory.h"
#include "common/text.h"

static void add_float(struct buffer *out, double number)
{
    if (!isfinite(number))
        buffer_printf(out, "\"%f\"", number);
    else if (number > -1e15 && number < 1e15 && number == (double)(int64_t)number)
        buffer_printf(out, "%.1f", number);
    else
        buffer_printf(out, "%.17g", number);
}

static void add_binary(struct buffer *out, msgpack_object_bin binary)
{
    buffer_printf(out, "{\"bin\": \"");
    for (size_t i = 0; i < binary.size; i++)
        buffer_printf(out, "%02x", (uint8_t)binary.ptr[i]);
    buffer_printf(out, "\"}");
}

static void add_array(struct buffer *out, msgpack_object_array array, enum json_secrets secrets)
{
    buffer_printf(out, "[");
    for (size_t i = 0; i < array.size; i++) {
        buffer_printf(out, "%s", i ? ", " : "");
        json_add_value(out, &array.ptr[i], secrets);
    }
    buffer_printf(out, "]");
}

static bool names_a_secret(const msgpack_object *name)
{
    static const char *const names[] = {"password", "new_password", "token", "party"};
    int which;
    return value_to_word(name, names, COUNT_OF(names), &which);
}

static void add_map(struct buffer *out, msgpack_object_map map, enum json_secrets secrets)
{
    buffer_printf(out, "{");
    for (size_t i = 0; i < map.size; i++) {
        const msgpack_object *name = &map.ptr[i].key;
        buffer_printf(out, "%s", i ? ", " : "");
        if (name->type == MSGPACK_OBJECT_STR)
            json_add_value(out, name, secrets);
        else
            buffer_printf(out, "\"(not text)\"");
        buffer_printf(out, ": ");
        if (secrets == JSON_HIDE_SECRETS && names_a_secret(name))
            buffer_printf(out, "\"(hidden)\"");
        else
            json_add_value(out, &map.ptr[i].val, secrets);
    }
    buffer_printf(out, "}");
}

void json_add_value(struct buffer *out, const msgpack_object *value, enum json_secrets secrets)
{
    switch (value->type) {
    case MSGPACK_OBJECT_NIL: buffer_printf(out, "null"); break;
    case MSGPACK_OBJECT_BOOLEAN: buffer_printf(out, "%s", value->via.boolean ? "true" : "false"); break;
    case MSGPACK_OBJECT_POSITIVE_INTEGER: buffer_printf(out, "%" PRIu64, value->via.u64); break;
    case MSGPACK_OBJECT_NEGATIVE_INTEGER: buffer_printf(out, "%" PRId64, value->via.i64); break;
    case MSGPACK_OBJECT_FLOAT32:
    case MSGPACK_OBJECT_FLOAT64: add_float(out, value->via.f64); break;
    case MSGPACK_OBJECT_STR: text_add_json(out, (struct bytes){value->via.str.ptr, value->via.str.size}); break;
    case MSGPACK_OBJECT_BIN: add_binary(out, value->via.bin); break;
    case MSGPACK_OBJECT_EXT: buffer_printf(out, "{\"ext\": %d}", value->via.ext.type); break;
    case MSGPACK_OBJECT_ARRAY: add_array(out, value->via.array, secrets); break;
    case MSGPACK_OBJECT_MAP: add_map(out, value->via.map, secrets); break;
    }
}
