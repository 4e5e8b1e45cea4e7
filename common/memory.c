#include "common/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { HEADROOM_BYTES = 8 << 20 };

static void *checked(void *block)
{
    if (!block) {
        fputs("out of memory\n", stderr);
        abort();
    }
    return block;
}

void *memory_alloc(size_t size)
{
    return checked(calloc(1, size ? size : 1));
}

void *memory_resize(void *block, size_t size)
{
    return checked(realloc(block, size ? size : 1));
}

char *memory_copy_text(const char *text)
{
    return checked(strdup(text));
}

void *memory_grow(void *array, size_t count, size_t element_size)
{
    /* The capacity is the next power of two, so nobody has to store it. */
    bool full = (count & (count - 1)) == 0;
    return full ? memory_resize(array, (count ? 2 * count : 1) * element_size) : array;
}

bool memory_has_room(void)
{
    /* Untouched pages cost nothing, but count against the same limits as malloc's. */
    void *probe = mmap(NULL, HEADROOM_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (probe == MAP_FAILED)
        return false;
    munmap(probe, HEADROOM_BYTES);
    return true;
}
