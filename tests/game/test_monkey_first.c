/* A million random chords, in two programs so that they run side by side. */
#include "monkey.h"
#include "scene.h"

TEST(the_first_half_million_chords_break_nothing)
{
    monkey_rampage(0, 500000);
}
