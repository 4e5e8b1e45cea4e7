/* The shape of docs/balance.md, on fewer seeds: a gentle start, a deadly middle, and no game that goes nowhere. */
#include "tests/bot/census.h"
#include "tests/support/test.h"

enum { FIRST_MIDDLE_DEPTH = 7, LAST_MIDDLE_DEPTH = 20 };

static void assert_fair(const char *name, int games)
{
    struct dungeon *dungeon = dungeon_builtin(name);
    struct census census;
    census_take(&census, (struct bot_run_setup){.dungeon = dungeon, .seed = 1}, games);
    dungeon_free(dungeon);
    census_print(&census, stdout);

    assert_int_equal(census.stalls, 0);
    assert_in_range(census_deaths(&census, 1, 1), 0, games / 10);
    assert_in_range(census_deaths(&census, FIRST_MIDDLE_DEPTH, LAST_MIDDLE_DEPTH), 2 * games / 3, games);
    assert_in_range(census.reached[DUNGEON_DEPTH / 2], games / 4, games);
}

TEST(classic_kills_few_at_first_and_most_in_the_middle)
{
    assert_fair("classic", 80);
}

TEST(so_does_suites)
{
    assert_fair("suites", 40);
}
