#include "host/app/heap.h"

#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

#include "common/memory.h"

#ifdef __GLIBC__
#include <malloc.h>

enum {
    HUGE_PAGE_BYTES = 2 << 20,
    /* A smaller heap is left alone, since half an empty huge page would be much of it. */
    LARGE_HEAP_BYTES = 2 * HUGE_PAGE_BYTES,
    GROWTH_BYTES = 8 * HUGE_PAGE_BYTES,
};

_Static_assert((int)GROWTH_BYTES < MEMORY_HEADROOM_BYTES, "malloc fails unless all of its padding can be had");

void heap_init(struct heap *heap)
{
    char *end = sbrk(0);
    heap->start = end - (uintptr_t)end % (uintptr_t)getpagesize();
    heap->advised_end = NULL;
}

void heap_follow_growth(struct heap *heap)
{
    char *end = sbrk(0);
    if (end == heap->advised_end || end - heap->start < LARGE_HEAP_BYTES)
        return;
    heap->advised_end = end;
    mallopt(M_TOP_PAD, GROWTH_BYTES);
    madvise(heap->start, (size_t)(end - heap->start), MADV_HUGEPAGE);
}
#else
/* Other allocators keep no one heap. */
void heap_init(struct heap *heap)
{
    (void)heap;
}

void heap_follow_growth(struct heap *heap)
{
    (void)heap;
}
#endif
