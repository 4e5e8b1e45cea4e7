/* Reads msgpack values, in any of their encodings. Every function takes NULL for a value that is not there. */
#pragma once

#include <msgpack.h>

#include "protocol/scanner.h"

/* Holds what has been unpacked. One serves any number of connections, a value at a time. */
struct unpacker;
struct unpacker *unpacker_new(void);
void unpacker_free(struct unpacker *unpacker);

/* Scans and unpacks the value at the front of `input`, and moves `input` past it. The value lasts until the next call,
 * and its strings point into the input. `scanner` is as for scanner_scan. */
enum scan_status unpacker_take(struct unpacker *unpacker, struct scanner *scanner, struct bytes *input,
                               struct scan_limits limits, const msgpack_object **out);

bool value_is_array(const msgpack_object *value);
bool value_is_map(const msgpack_object *value);
bool value_is_nil(const msgpack_object *value);
/* Neither missing nor nil. */
bool value_is_given(const msgpack_object *value);

/* 0 and NULL for what is not an array. */
size_t value_count(const msgpack_object *array);
const msgpack_object *value_at(const msgpack_object *array, size_t index);
/* The first field with that name; NULL if there is none, or no map. */
const msgpack_object *value_field(const msgpack_object *map, const char *name);

/* False, and `out` untouched, for another type or a value out of range. A whole number may come as a float. */
bool value_to_bool(const msgpack_object *value, bool *out);
bool value_to_u64(const msgpack_object *value, uint64_t *out);
bool value_to_i64(const msgpack_object *value, int64_t *out);
bool value_to_int(const msgpack_object *value, int least, int most, int *out);
/* Valid UTF-8, which may hold control characters, NUL among them. */
bool value_to_text(const msgpack_object *value, struct bytes *out);
bool value_to_binary(const msgpack_object *value, struct bytes *out);
/* The index of the string among `words`. */
bool value_to_word(const msgpack_object *value, const char *const *words, int count, int *out);

/* A string made safe to show, cut to fit; "" and false for anything else. */
bool value_to_plain(const msgpack_object *value, char *out, size_t size);
/* The same at any length, for the caller to free; NULL for anything else. */
char *value_copy_plain(const msgpack_object *value);
