/* Allocation that does not fail.
 *
 * The server takes on a connection or a game only while memory_has_room(), so the small allocations of work that it
 * has accepted succeed. Should one fail all the same, the process ends, and the journal has every turn. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))
/* The struct of which `pointer` is that member. */
#define CONTAINER_OF(pointer, type, member) ((type *)(void *)((char *)(pointer)-offsetof(type, member)))

/* All are released with free(). memory_alloc zeroes. */
void *memory_alloc(size_t size) __attribute__((returns_nonnull));
void *memory_resize(void *block, size_t size) __attribute__((returns_nonnull));
char *memory_copy_text(const char *text) __attribute__((returns_nonnull));

/* Makes room for one more in an array of `count` elements that only this function has allocated. */
void *memory_grow(void *array, size_t count, size_t element_size) __attribute__((returns_nonnull));

/* Asks for these bytes to be brought into the cache. Among a thousand games, one's memory goes cold between two keys,
 * and asking at once for all that the next will need is quicker than waiting for each line in turn.
 * To follow a pointer is to wait, so this goes in rounds, each reading only what the last has asked for. */
enum { MEMORY_WARMING_ROUNDS = 6 };
static inline void memory_warm(const void *start, size_t size)
{
    enum { CACHE_LINE = 64 };
    for (uintptr_t at = (uintptr_t)start, end = at + size; at < end; at = (at | (CACHE_LINE - 1)) + 1)
        __builtin_prefetch((const char *)start + (at - (uintptr_t)start));
    /* To GCC a prefetch is no effect, so it would drop every call of a function that does nothing else. */
    __asm__ volatile("");
}

/* Whether so much could be allocated now. */
enum { MEMORY_HEADROOM_BYTES = 24 << 20 };
bool memory_has_room(void);
