#include "host/session/dungeons.h"

#include "common/memory.h"

struct shared_dungeon {
    struct dungeon *dungeon;
    int borrowers;
    LIST_ENTRY(shared_dungeon) link;
};

const struct dungeon *dungeons_borrow(struct shared_dungeons *dungeons, const char *name, struct bytes source,
                                      struct problem *problem)
{
    struct shared_dungeon *shared = LIST_FIRST(dungeons);
    while (shared &&
           (strcmp(dungeon_name(shared->dungeon), name) != 0 || !bytes_equal(dungeon_source(shared->dungeon), source)))
        shared = LIST_NEXT(shared, link);
    if (!shared) {
        struct dungeon *dungeon = dungeon_parse(name, name, source, NULL, problem);
        if (!dungeon)
            return NULL;
        shared = memory_alloc(sizeof *shared);
        shared->dungeon = dungeon;
        LIST_INSERT_HEAD(dungeons, shared, link);
    }
    shared->borrowers++;
    return shared->dungeon;
}

void dungeons_give_back(struct shared_dungeons *dungeons, const struct dungeon *dungeon)
{
    struct shared_dungeon *shared = LIST_FIRST(dungeons);
    while (shared && shared->dungeon != dungeon)
        shared = LIST_NEXT(shared, link);
    if (!shared || --shared->borrowers > 0)
        return;
    LIST_REMOVE(shared, link);
    dungeon_free(shared->dungeon);
    free(shared);
}
