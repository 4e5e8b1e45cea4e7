/* Random chords, with the invariants checked after each. */
#include "monkey.h"
#include "scene.h"

TEST(a_million_chords_break_nothing)
{
    monkey_rampage(test_rounds(1000 * 1000));
}
