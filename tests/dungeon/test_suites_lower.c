/* The built-in "suites" is spread over programs that can run side by side. */
#include "tests/dungeon/inspection.h"

TEST(depths_15_to_20_keep_every_promise_over_2000_seeds)
{
    inspect_builtin_depths(15, 20);
}
