/* One level as `yendord map` prints it. */
#pragma once

#include <stdio.h>

#include "dungeon/dungeon.h"

struct map_options {
    bool steps, things, json, ascii, colour;
};

void map_print(FILE *out, const struct map_options *options, const struct dungeon *dungeon, uint64_t seed, int depth,
               int variant);
