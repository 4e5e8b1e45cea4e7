/* Puts a large heap on huge pages.
 *
 * A key touches a few dozen cache lines of a game that has been idle since its last one. With thousands of games,
 * looking up the pages of those lines costs as much as the rules do. */
#pragma once

#include <stddef.h>

struct heap {
    char *start, *advised_end;
};

void heap_init(struct heap *heap);
/* Costs nothing unless the heap has grown, so call it often: only pages not yet touched can be huge at once. */
void heap_follow_growth(struct heap *heap);
