#include "common/text.h"

#include <ctype.h>
#include <stdio.h>

#include "common/geometry.h"
#include "common/utf8.h"

static int lower(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool text_is_name(struct bytes text)
{
    for (size_t i = 0; i < text.size; i++) {
        char character = text.data[i];
        bool letter = lower(character) >= 'a' && lower(character) <= 'z';
        if (!letter && (i == 0 || !(isdigit((unsigned char)character) || character == '_' || character == '-')))
            return false;
    }
    return text.size > 0 && text.size < NAME_SIZE;
}

bool text_to_name(struct bytes text, char out[NAME_SIZE], struct problem *problem)
{
    text_copy(out, NAME_SIZE, text);
    return text_is_name(text) || problem_set(problem, "\"%.*s\" is no name. " NAME_RULE, (int)text.size, text.data);
}

static bool is_plain(int32_t code_point)
{
    return code_point != UTF8_INVALID && !code_point_is_control((uint32_t)code_point);
}

bool text_is_plain(struct bytes text)
{
    while (text.size > 0)
        if (!is_plain(utf8_take(&text)))
            return false;
    return true;
}

void text_add_plain(struct buffer *out, struct bytes text)
{
    while (text.size > 0) {
        int32_t code_point = utf8_take(&text);
        utf8_add(out, is_plain(code_point) ? (uint32_t)code_point : CODE_POINT_REPLACEMENT);
    }
}

void text_add_json(struct buffer *out, struct bytes text)
{
    utf8_add(out, '"');
    while (text.size > 0) {
        int32_t code_point = utf8_take(&text);
        if (code_point == UTF8_INVALID)
            utf8_add(out, CODE_POINT_REPLACEMENT);
        else if (code_point == '"' || code_point == '\\')
            buffer_printf(out, "\\%c", code_point);
        else if (!is_plain(code_point))
            buffer_printf(out, "\\u%04x", (unsigned)code_point);
        else
            utf8_add(out, (uint32_t)code_point);
    }
    utf8_add(out, '"');
}

/* `text` was cut at `length`, maybe inside a character. */
static void end_after_whole_character(char *text, size_t length)
{
    size_t last = utf8_size_less_one((struct bytes){text, length});
    size_t end = utf8_is_valid((struct bytes){text + last, length - last}) ? length : last;
    memset(text + end, 0, length - end + 1);
}

void text_copy(char *out, size_t size, struct bytes text)
{
    size_t length = text.size < size ? text.size : size - 1;
    if (length > 0)
        memmove(out, text.data, length);
    out[length] = '\0';
    if (length < text.size)
        end_after_whole_character(out, length);
}

void text_vformat(char *out, size_t size, const char *format, va_list arguments)
{
    if (vsnprintf(out, size, format, arguments) >= (int)size)
        end_after_whole_character(out, size - 1);
}

void text_format(char *out, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vformat(out, size, format, arguments);
    va_end(arguments);
}

bool text_to_number(const char *text, uint64_t most, uint64_t *out)
{
    uint64_t number = 0;
    for (const char *digit = text; *digit; digit++)
        if (!isdigit((unsigned char)*digit) || __builtin_mul_overflow(number, 10, &number) ||
            __builtin_add_overflow(number, *digit - '0', &number))
            return false;
    if (!*text || number > most)
        return false;
    *out = number;
    return true;
}

int text_distance(const char *a, const char *b)
{
    enum { LONGEST = 63 };
    int length_a = (int)strnlen(a, LONGEST), length_b = (int)strnlen(b, LONGEST);
    int row[LONGEST + 1] = {0};
    for (int j = 0; j <= length_b; j++)
        row[j] = j;
    for (int i = 1; i <= length_a; i++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= length_b; j++) {
            int changed = diagonal + (lower(a[i - 1]) != lower(b[j - 1]));
            diagonal = row[j];
            row[j] = int_min(changed, int_min(row[j], row[j - 1]) + 1);
        }
    }
    return row[length_b];
}

bool problem_set(struct problem *problem, const char *format, ...)
{
    /* By way of a copy, since an argument may be the problem's own text. */
    struct problem written;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(written.text, sizeof written.text, format, arguments);
    va_end(arguments);
    *problem = written;
    return false;
}
