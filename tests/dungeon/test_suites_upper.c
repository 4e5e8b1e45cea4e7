/* The built-in "suites" is spread over programs that can run side by side. */
#include "tests/dungeon/inspection.h"

TEST(depths_8_to_14_keep_every_promise_over_2000_seeds)
{
    inspect_builtin_depths(8, 14);
}
