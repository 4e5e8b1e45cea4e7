/* msgpack has many ways to write one value, and libraries differ in which they choose. A reader takes them all. */
#pragma once

#include "protocol/value.h"

enum encoding_family { ENCODING_INTEGERS, ENCODING_FLOATS, ENCODING_TEXT, ENCODING_CONTAINERS };

/* The first byte to use for each kind of value wherever that can hold it; 0 for the shortest form. */
struct encoding {
    const char *name;
    enum encoding_family family;
    uint8_t number, text, array, map;
};

/* Each format by itself, and then the widest of every kind together. */
enum { ENCODING_COUNT = 18 };
extern const struct encoding encodings[ENCODING_COUNT];

/* Adds the values in `shortest` to `out`, written that way. They are the program's own, and trusted. */
void encoding_rewrite(struct buffer *out, struct bytes shortest, const struct encoding *encoding);
