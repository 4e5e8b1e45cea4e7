#include "dungeon/dungeon.h"

#include <strings.h>

#include "common/memory.h"
#include "dungeon/classic/classic.h"

enum { BUILD_ATTEMPTS = 64 };

struct dungeon {
    const char *name, *source;
};

const char *dungeon_builtin_name(int index)
{
    return index == 0 ? "classic" : NULL;
}

struct dungeon *dungeon_builtin(const char *name)
{
    if (strcasecmp(name, "classic") != 0)
        return NULL;
    struct dungeon *dungeon = memory_alloc(sizeof *dungeon);
    *dungeon = (struct dungeon){"classic", "depths 1-26: classic\n"};
    return dungeon;
}

void dungeon_free(struct dungeon *dungeon)
{
    free(dungeon);
}

const char *dungeon_name(const struct dungeon *dungeon)
{
    return dungeon->name;
}

struct bytes dungeon_source(const struct dungeon *dungeon)
{
    return bytes_of(dungeon->source);
}

struct level *dungeon_build(const struct dungeon *dungeon, uint64_t seed, int depth, int variant)
{
    (void)dungeon;
    struct level *level = NULL;
    for (uint64_t attempt = 0; !level && attempt < BUILD_ATTEMPTS; attempt++) {
        struct site site;
        struct classic classic = {0};
        uint64_t number = (uint64_t)variant << 32 | attempt << 16 | (uint64_t)depth;
        site_init(&site, CLASSIC_WIDTH, CLASSIC_HEIGHT, depth, rng_stream(seed, "terrain", number));
        int step = 0;
        while (step < CLASSIC_STEP_COUNT && classic_steps[step].run(&site, &classic))
            step++;
        if (step == CLASSIC_STEP_COUNT) {
            level = site.level;
            site.level = NULL;
        }
        site_free(&site);
    }
    return level;
}
