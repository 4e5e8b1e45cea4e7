/* Finds where a msgpack value ends, and refuses one that is too large or too deep before anything is allocated for it.
 * msgpack-c trusts headers: five bytes can make it ask for 128 GiB. So it sees only what has passed here. */
#pragma once

#include <stdint.h>

#include "common/buffer.h"

enum { SCANNER_MAX_DEPTH = 16 };

struct scan_limits {
    size_t bytes;
    int depth; /* Of arrays and maps, the outermost included; at most SCANNER_MAX_DEPTH. */
};

enum scan_status { SCAN_COMPLETE, SCAN_INCOMPLETE, SCAN_MALFORMED, SCAN_TOO_LARGE, SCAN_TOO_DEEP };

/* Zeroed is ready. It keeps its place, so a value that arrives a byte at a time is still read once. */
struct scanner {
    size_t offset;
    size_t owed; /* Elements that open containers still lack; each will take at least a byte. */
    int depth;
    uint32_t left[SCANNER_MAX_DEPTH];
};

/* `input` starts with the value, and after SCAN_INCOMPLETE starts with the same bytes again. SCAN_COMPLETE gives the
 * value's size and readies the scanner for the next. */
enum scan_status scanner_scan(struct scanner *scanner, struct bytes input, struct scan_limits limits, size_t *size);

bool scanner_starts_array(char first_byte);
