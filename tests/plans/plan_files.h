/* Plan files on disk, and `yendord map` run on them. Everything lasts until the test ends. */
#pragma once

#include "tests/support/test.h"

#define SMALL_PLAN "about Just a hall\nplan Hall\nsize 30x12\nsuite hall\nroom round 15x7 lit centred\nstairs\nfinish\n"

/* Three levels, of which the second has two plans for the way down and one for climbing. */
#define KEEP_PLAN                                                                                                      \
    "length 3\nplan Keep\nsize 50x14\nsuite hall\nregion west\nroom round 15x7 lit centred\nboss Old Tusk, ogre\n"     \
    "loot jade key\npack 3 jackal\nterrain 9 grass\nstart\nstairs\nfinish\nsuite vault\nroom round\n"                  \
    "reward 2 +1 mace, food\ntraps 1 rust\nfinish\nlink hall to vault locked jade\ndepths 1-3\n"                       \
    "plan Cellar\ndepth 2\nclassic\nplan Flight\ndepth 2\nclimbing\nclassic\n"

/* Returns its path. */
const char *write_plan(const char *folder, const char *file, const char *text);

struct map_result {
    int status;
    const char *out, *errors;
};

/* The arguments are those after "map". */
#define MAP(...) run_map((const char *[]){"map", __VA_ARGS__, NULL})
struct map_result run_map(const char **arguments);
