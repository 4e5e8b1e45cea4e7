/* Bytes that are borrowed, and bytes that grow. */
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <string.h>

struct bytes {
    const char *data;
    size_t size;
};

/* Zeroed is empty and ready. */
struct buffer {
    char *data;
    size_t size, capacity;
};

static inline struct bytes bytes_of(const char *text)
{
    return (struct bytes){text, strlen(text)};
}

/* With no data for NULL or empty text, as a request has a field that is left out. */
static inline struct bytes bytes_if_any(const char *text)
{
    return text && *text ? bytes_of(text) : (struct bytes){0};
}

static inline bool bytes_equal(struct bytes a, struct bytes b)
{
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

/* What is left after the first `count`. */
static inline struct bytes bytes_after(struct bytes bytes, size_t count)
{
    return count ? (struct bytes){bytes.data + count, bytes.size - count} : bytes;
}

/* Up to and including the last `byte`; empty if there is none. */
static inline struct bytes bytes_through_last(struct bytes bytes, char byte)
{
    while (bytes.size > 0 && bytes.data[bytes.size - 1] != byte)
        bytes.size--;
    return bytes;
}

static inline struct bytes buffer_bytes(const struct buffer *buffer)
{
    return (struct bytes){buffer->data, buffer->size};
}

/* Returns the place for `count` more bytes. The caller adds to `size` what it writes there. */
char *buffer_reserve(struct buffer *buffer, size_t count);
/* Makes sure of room for `count` more. If that takes growing, it grows to a multiple of `step`, instead of by half. */
void buffer_reserve_thriftily(struct buffer *buffer, size_t count, size_t step);
void buffer_add(struct buffer *buffer, const void *data, size_t size);
void buffer_printf(struct buffer *buffer, const char *format, ...) __attribute__((format(printf, 2, 3)));
void buffer_vprintf(struct buffer *buffer, const char *format, va_list arguments) __attribute__((format(printf, 2, 0)));
void buffer_drop_front(struct buffer *buffer, size_t count);

/* The contents with a NUL after them, until the buffer next changes. */
const char *buffer_text(struct buffer *buffer);
/* The same, for the caller to free. Both of these leave the buffer empty and ready. */
char *buffer_take_text(struct buffer *buffer);
void buffer_free(struct buffer *buffer);
