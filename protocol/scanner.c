#include "protocol/scanner.h"

enum content { BYTES, ELEMENTS, PAIRS, NEVER_USED };

/* What a value's first byte says of it. */
struct format {
    enum content content;
    uint8_t count_size; /* Bytes of big-endian count that follow. */
    uint8_t fixed;      /* Added to that count. */
};

enum { FIRST_LISTED = 0xc0, NEGATIVE_FIXINT = 0xe0 };

/* clang-format off */
static const struct format listed_formats[NEGATIVE_FIXINT - FIRST_LISTED] = {
    /* nil, unused, false, true */ {BYTES, 0, 0}, {NEVER_USED, 0, 0}, {BYTES, 0, 0}, {BYTES, 0, 0},
    /* bin */                      {BYTES, 1, 0}, {BYTES, 2, 0}, {BYTES, 4, 0},
    /* ext */                      {BYTES, 1, 1}, {BYTES, 2, 1}, {BYTES, 4, 1},
    /* float */                    {BYTES, 0, 4}, {BYTES, 0, 8},
    /* uint */                     {BYTES, 0, 1}, {BYTES, 0, 2}, {BYTES, 0, 4}, {BYTES, 0, 8},
    /* int */                      {BYTES, 0, 1}, {BYTES, 0, 2}, {BYTES, 0, 4}, {BYTES, 0, 8},
    /* fixext */                   {BYTES, 0, 2}, {BYTES, 0, 3}, {BYTES, 0, 5}, {BYTES, 0, 9}, {BYTES, 0, 17},
    /* str */                      {BYTES, 1, 0}, {BYTES, 2, 0}, {BYTES, 4, 0},
    /* array */                    {ELEMENTS, 2, 0}, {ELEMENTS, 4, 0},
    /* map */                      {PAIRS, 2, 0}, {PAIRS, 4, 0},
};
/* clang-format on */

static struct format format_of(uint8_t first)
{
    if (first < 0x80 || first >= NEGATIVE_FIXINT)
        return (struct format){BYTES, 0, 0};
    if (first < 0x90)
        return (struct format){PAIRS, 0, first & 0x0f};
    if (first < 0xa0)
        return (struct format){ELEMENTS, 0, first & 0x0f};
    if (first < FIRST_LISTED)
        return (struct format){BYTES, 0, first & 0x1f};
    return listed_formats[first - FIRST_LISTED];
}

bool scanner_starts_array(char first_byte)
{
    return format_of((uint8_t)first_byte).content == ELEMENTS;
}

/* Passes one scalar, or the header of one container. */
static enum scan_status pass_one(struct scanner *scanner, struct bytes input, struct scan_limits limits)
{
    struct bytes rest = bytes_after(input, scanner->offset);
    if (rest.size == 0)
        return SCAN_INCOMPLETE;
    struct format format = format_of((uint8_t)rest.data[0]);
    if (format.content == NEVER_USED)
        return SCAN_MALFORMED;
    if (format.content != BYTES && scanner->depth == limits.depth)
        return SCAN_TOO_DEEP;
    if (rest.size <= format.count_size)
        return SCAN_INCOMPLETE;

    uint64_t count = 0;
    for (int i = 1; i <= format.count_size; i++)
        count = count << 8 | (uint8_t)rest.data[i];
    count += format.fixed;
    uint64_t size = 1 + format.count_size + (format.content == BYTES ? count : 0);
    uint64_t elements = format.content == BYTES ? 0 : format.content == PAIRS ? 2 * count : count;
    uint64_t owed = scanner->owed - (scanner->depth > 0) + elements;
    if (scanner->offset + size + owed > limits.bytes)
        return SCAN_TOO_LARGE;
    if (rest.size < size)
        return SCAN_INCOMPLETE;

    scanner->offset += size;
    scanner->owed = owed;
    if (scanner->depth > 0)
        scanner->left[scanner->depth - 1]--;
    if (elements > 0)
        scanner->left[scanner->depth++] = (uint32_t)elements;
    while (scanner->depth > 0 && scanner->left[scanner->depth - 1] == 0)
        scanner->depth--;
    return SCAN_COMPLETE;
}

enum scan_status scanner_scan(struct scanner *scanner, struct bytes input, struct scan_limits limits, size_t *size)
{
    do {
        enum scan_status status = pass_one(scanner, input, limits);
        if (status != SCAN_COMPLETE)
            return status;
    } while (scanner->depth > 0);
    *size = scanner->offset;
    scanner->offset = 0;
    return SCAN_COMPLETE;
}
