/* Plan files on disk, and `yendord map` run on them. Everything lasts until the test ends. */
#pragma once

#include "tests/support/test.h"

#define SMALL_PLAN "about Just a hall\nplan Hall\nsize 30x12\nsuite hall\nroom round 15x7 lit centred\nstairs\nfinish\n"

/* Returns its path. */
const char *write_plan(const char *folder, const char *file, const char *text);

struct map_result {
    int status;
    const char *out, *errors;
};

/* The arguments are those after "map". */
#define MAP(...) run_map((const char *[]){"map", __VA_ARGS__, NULL})
struct map_result run_map(const char **arguments);
