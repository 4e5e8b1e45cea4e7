#include "protocol/reply.h"

#include <limits.h>

#include "common/text.h"

const char *const error_code_names[ERROR_CODE_COUNT] = {
    "", "malformed", "too_large", "version", "invalid", "state", "denied", "not_found", "limit", "unavailable",
};
const char *const bye_code_names[BYE_CODE_COUNT] = {"", "left", "replaced", "kicked", "idle", "shutdown", "login"};

struct container reply_open_ok(struct buffer *out, int request)
{
    put_array(out, 3);
    put_int(out, REPLY_OK);
    put_int(out, request);
    return put_open(out);
}

static void put_plain(struct buffer *out, const char *text)
{
    struct buffer plain = {0};
    text_add_plain(&plain, bytes_of(text));
    put_string(out, buffer_bytes(&plain));
    buffer_free(&plain);
}

void reply_encode_error(struct buffer *out, int request, enum error_code code, const char *text)
{
    put_array(out, 4);
    put_int(out, REPLY_ERROR);
    put_int(out, request);
    put_text(out, error_code_names[code]);
    put_plain(out, text);
}

void reply_encode_bye(struct buffer *out, enum bye_code code, const char *text)
{
    put_array(out, 3);
    put_int(out, REPLY_BYE);
    put_text(out, bye_code_names[code]);
    put_plain(out, text);
}

/* The code at `position`, 0 if it is none of `names`, and the text after it. */
static bool decode_reason(const msgpack_object *array, size_t position, const char *const *names, int count, int *code,
                          struct reply *out)
{
    struct bytes word;
    value_to_word(value_at(array, position), names, count, code);
    return value_to_text(value_at(array, position), &word) &&
           value_to_plain(value_at(array, position + 1), out->text, sizeof out->text);
}

bool reply_decode(const struct message *message, struct reply *out)
{
    const msgpack_object *array = message->array;
    int code = 0;
    *out = (struct reply){0};
    if (message->type == REPLY_BYE) {
        bool whole = decode_reason(array, 1, bye_code_names, BYE_CODE_COUNT, &code, out);
        out->bye = (enum bye_code)code;
        return whole;
    }
    if (!value_to_int(value_at(array, 1), 0, INT_MAX, &out->request))
        return false;
    if (message->type == REPLY_ERROR) {
        bool whole = decode_reason(array, 2, error_code_names, ERROR_CODE_COUNT, &code, out);
        out->error = (enum error_code)code;
        return whole;
    }
    out->fields = value_is_map(value_at(array, 2)) ? value_at(array, 2) : NULL;
    return message->type == REPLY_OK;
}
