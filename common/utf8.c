#include "common/utf8.h"

static bool is_continuation(char byte)
{
    return ((uint8_t)byte & 0xc0) == 0x80;
}

int32_t utf8_take(struct bytes *text)
{
    static const int32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    struct bytes whole = *text;
    uint8_t first = (uint8_t)whole.data[0];
    *text = bytes_after(whole, 1);
    if (first < 0x80)
        return first;

    size_t size = first >= 0xf0 ? 4 : first >= 0xe0 ? 3 : 2;
    if (first < 0xc0 || first > 0xf4 || size > whole.size)
        return UTF8_INVALID;
    int32_t code_point = first & (0x7f >> size);
    for (size_t i = 1; i < size; i++) {
        if (!is_continuation(whole.data[i]))
            return UTF8_INVALID;
        code_point = code_point << 6 | (whole.data[i] & 0x3f);
    }
    bool surrogate = code_point >= 0xd800 && code_point <= 0xdfff;
    if (code_point < least[size] || code_point > CODE_POINT_MAX || surrogate)
        return UTF8_INVALID;
    *text = bytes_after(whole, size);
    return code_point;
}

size_t utf8_encode(uint32_t code_point, char out[UTF8_MAX_BYTES])
{
    static const uint8_t marks[] = {0, 0, 0xc0, 0xe0, 0xf0};
    size_t size = code_point < 0x80 ? 1 : code_point < 0x800 ? 2 : code_point < 0x10000 ? 3 : 4;
    for (size_t i = size - 1; i > 0; i--, code_point >>= 6)
        out[i] = (char)(0x80 | (code_point & 0x3f));
    out[0] = (char)(marks[size] | code_point);
    return size;
}

void utf8_add(struct buffer *out, uint32_t code_point)
{
    char *end = buffer_reserve(out, UTF8_MAX_BYTES);
    out->size += utf8_encode(code_point, end);
}

bool utf8_is_valid(struct bytes text)
{
    while (text.size > 0)
        if (utf8_take(&text) == UTF8_INVALID)
            return false;
    return true;
}

size_t utf8_length(struct bytes text)
{
    size_t length = 0;
    for (; text.size > 0; length++)
        utf8_take(&text);
    return length;
}

size_t utf8_size_less_one(struct bytes text)
{
    size_t size = text.size;
    while (size > 0 && is_continuation(text.data[--size]))
        continue;
    return size;
}

bool code_point_is_control(uint32_t code_point)
{
    return code_point < 0x20 || (code_point >= 0x7f && code_point < 0xa0) ||
           (code_point >= 0x2028 && code_point <= 0x202e) || (code_point >= 0x2066 && code_point <= 0x2069);
}
