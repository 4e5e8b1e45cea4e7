/* The built-in "suites" is spread over programs that can run side by side. */
#include "tests/dungeon/inspection.h"

TEST(depths_1_to_7_keep_every_promise_over_2000_seeds)
{
    inspect_builtin_depths(1, 7);
}
