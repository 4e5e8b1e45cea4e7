#include "common/buffer.h"

#include <stdio.h>
#include <stdlib.h>

#include "common/memory.h"

enum { LEAST_CAPACITY = 64 };

char *buffer_reserve(struct buffer *buffer, size_t count)
{
    size_t needed = buffer->size + count;
    if (needed > buffer->capacity || !buffer->data) {
        size_t roomy = buffer->capacity + buffer->capacity / 2 + LEAST_CAPACITY;
        buffer->capacity = needed > roomy ? needed : roomy;
        buffer->data = memory_resize(buffer->data, buffer->capacity);
    }
    return buffer->data + buffer->size;
}

void buffer_reserve_thriftily(struct buffer *buffer, size_t count, size_t step)
{
    if (buffer->size + count <= buffer->capacity)
        return;
    buffer->capacity = (buffer->size + count + step) / step * step;
    buffer->data = memory_resize(buffer->data, buffer->capacity);
}

void buffer_add(struct buffer *buffer, const void *data, size_t size)
{
    if (size == 0)
        return;
    memcpy(buffer_reserve(buffer, size), data, size);
    buffer->size += size;
}

void buffer_vprintf(struct buffer *buffer, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    char *end = buffer_reserve(buffer, 1);
    size_t room = buffer->capacity - buffer->size;
    int length = vsnprintf(end, room, format, arguments);
    if (length > 0 && (size_t)length >= room)
        vsnprintf(buffer_reserve(buffer, (size_t)length + 1), (size_t)length + 1, format, again);
    if (length > 0)
        buffer->size += (size_t)length;
    va_end(again);
}

void buffer_printf(struct buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(buffer, format, arguments);
    va_end(arguments);
}

void buffer_drop_front(struct buffer *buffer, size_t count)
{
    buffer->size -= count;
    if (buffer->size > 0)
        memmove(buffer->data, buffer->data + count, buffer->size);
}

const char *buffer_text(struct buffer *buffer)
{
    *buffer_reserve(buffer, 1) = '\0';
    return buffer->data;
}

char *buffer_take_text(struct buffer *buffer)
{
    buffer_text(buffer);
    char *text = buffer->data;
    *buffer = (struct buffer){0};
    return text;
}

void buffer_free(struct buffer *buffer)
{
    free(buffer->data);
    *buffer = (struct buffer){0};
}
