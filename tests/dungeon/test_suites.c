/* The built-in "suites". */
#include "tests/dungeon/inspection.h"

TEST(every_depth_keeps_every_promise_over_2000_seeds)
{
    const struct dungeon *dungeon = builtin_dungeon("suites");
    int seeds = test_rounds(2000), seeds_to_inspect_closely = test_rounds(25);
    for (int depth = 1; depth <= DUNGEON_DEPTH; depth++)
        for (int seed = 0; seed < seeds; seed++)
            inspect_stepping(dungeon, seed, depth, seed < seeds_to_inspect_closely);
}
