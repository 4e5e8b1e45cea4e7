#include "common/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>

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

static bool is_limited(int resource)
{
    struct rlimit limit;
    return getrlimit(resource, &limit) != 0 || limit.rlim_cur != RLIM_INFINITY;
}

bool memory_has_room(void)
{
    /* Then the kernel overcommits, and the probe would only wait while another thread maps a password hash's 64 MiB. */
    if (!is_limited(RLIMIT_AS) && !is_limited(RLIMIT_DATA))
        return true;
    /* Untouched pages cost nothing, but count against the same limits as malloc's. */
    void *probe = mmap(NULL, MEMORY_HEADROOM_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (probe == MAP_FAILED)
        return false;
    munmap(probe, MEMORY_HEADROOM_BYTES);
    return true;
}
