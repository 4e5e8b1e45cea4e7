#include "protocol/check/notation.h"

#include <assert.h>
#include <sodium.h>
#include <stdlib.h>

#include "common/utf8.h"
#include "protocol/put.h"

#define SEPARATORS " ,:"

/* Each of these takes the text at a value's first character, and returns the text after it. */
static const char *put_any(struct buffer *out, const char *text);

static const char *put_values(struct container *values, const char *text, char closer)
{
    for (text += strspn(text, SEPARATORS); *text && *text != closer; text += strspn(text, SEPARATORS)) {
        text = put_any(values->out, text);
        values->count++;
    }
    assert(*text == closer);
    return text + 1;
}

static const char *put_container(struct buffer *out, const char *text)
{
    struct container values = put_open(out);
    const char *rest = put_values(&values, text + 1, *text == '[' ? ']' : '}');
    if (*text == '[') {
        put_close_array(&values);
    } else {
        values.count /= 2;
        put_close_map(&values);
    }
    return rest;
}

static const char *put_quoted(struct buffer *out, const char *text)
{
    struct buffer string = {0};
    for (char quote = *text++; *text != quote; text++) {
        assert(*text);
        if (text[0] == '\\' && text[1] == 'u') {
            char digits[] = {text[2], text[3], text[4], text[5], '\0'};
            utf8_add(&string, (uint32_t)strtoul(digits, NULL, 16));
            text += sizeof digits;
        } else {
            text += *text == '\\';
            buffer_add(&string, text, 1);
        }
    }
    put_string(out, buffer_bytes(&string));
    buffer_free(&string);
    return text + 1;
}

static const char *put_raw(struct buffer *out, const char *text)
{
    size_t length = strcspn(text + 1, ">"), size = 0;
    if (sodium_hex2bin((uint8_t *)buffer_reserve(out, length), length, text + 1, length, " ", &size, NULL) != 0)
        abort();
    out->size += size;
    return text + length + 2;
}

static const char *put_word(struct buffer *out, const char *text)
{
    struct bytes word = {text, strcspn(text, SEPARATORS "]}")};
    bool is_number = *text == '-' || (*text >= '0' && *text <= '9');
    assert(word.size > 0);
    if (is_number && strcspn(text, ".e") < word.size)
        put_float(out, strtod(text, NULL));
    else if (*text == '-')
        put_int(out, strtoll(text, NULL, 10));
    else if (is_number)
        put_u64(out, strtoull(text, NULL, 10));
    else if (bytes_equal(word, bytes_of("null")))
        put_nil(out);
    else if (bytes_equal(word, bytes_of("true")) || bytes_equal(word, bytes_of("false")))
        put_bool(out, *text == 't');
    else
        put_string(out, word);
    return text + word.size;
}

static const char *put_any(struct buffer *out, const char *text)
{
    switch (*text) {
    case '[':
    case '{': return put_container(out, text);
    case '\'':
    case '"': return put_quoted(out, text);
    case '<': return put_raw(out, text);
    default: return put_word(out, text);
    }
}

void notation_put(struct buffer *out, const char *text)
{
    put_values(&(struct container){.out = out}, text, '\0');
}
