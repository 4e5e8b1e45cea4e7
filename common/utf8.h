/* UTF-8, whatever the locale. */
#pragma once

#include <stdint.h>

#include "common/buffer.h"

enum { UTF8_MAX_BYTES = 4, CODE_POINT_MAX = 0x10ffff, CODE_POINT_REPLACEMENT = 0xfffd, UTF8_INVALID = -1 };

/* Takes one code point off the front of `text`, which is not empty. A bad byte is taken as UTF8_INVALID. */
int32_t utf8_take(struct bytes *text);
/* Returns how many bytes it wrote. */
size_t utf8_encode(uint32_t code_point, char out[UTF8_MAX_BYTES]);
void utf8_add(struct buffer *out, uint32_t code_point);
bool utf8_is_valid(struct bytes text);
size_t utf8_length(struct bytes text);
/* The size of `text` without its last character, for backspace. */
size_t utf8_size_less_one(struct bytes text);

/* C0, DEL and C1, and the characters that break a line or turn the direction of the text after them. */
bool code_point_is_control(uint32_t code_point);
