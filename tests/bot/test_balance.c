/* The shape of docs/balance.md, on fewer seeds: a gentle start, deaths of many kinds, and no game that goes nowhere. */
#include "tests/bot/census.h"
#include "tests/support/test.h"

static struct census census_of(const char *name, int games, bool lazy)
{
    struct dungeon *dungeon = dungeon_builtin(name);
    struct census census;
    census_take(&census, (struct bot_run_setup){.dungeon = dungeon, .seed = 1, .lazy = lazy}, games, 2);
    dungeon_free(dungeon);
    census_print(&census, stdout);
    assert_int_equal(census.stalls, 0);
    return census;
}

TEST(classic_kills_few_at_first_and_has_no_one_wall)
{
    enum { GAMES = 30 };
    struct census census = census_of("classic", GAMES, false);
    assert_in_range(census_deaths(&census, 1, 1), 0, GAMES / 10);
    assert_in_range(census.reached[DUNGEON_DEPTH / 2], GAMES / 2, GAMES);
    assert_in_range(census.wins, 0, GAMES / 10);
    for (int i = 0; i < census.cause_count; i++)
        assert_in_range(census.causes[i].deaths[0], 0, GAMES / 3);
}

TEST(a_lazy_player_does_not_get_far)
{
    enum { GAMES = 30 };
    assert_in_range(census_of("classic", GAMES, true).reached[DUNGEON_DEPTH / 2], 0, GAMES / 3);
}

TEST(care_wins_delve_now_and_then_and_no_one_thing_stops_it)
{
    enum { GAMES = 36 };
    struct census census = census_of("delve", GAMES, false);
    assert_in_range(census.wins, GAMES / 12, GAMES * 2 / 5);
    assert_in_range(census.reached[2], GAMES * 5 / 6, GAMES);
    for (int i = 0; i < census.cause_count; i++)
        assert_in_range(census.causes[i].deaths[0], 0, GAMES / 5);
}

TEST(a_lazy_player_does_not_get_past_the_floods_of_delve)
{
    enum { GAMES = 30, FIRST_FORGE = 7 };
    struct census census = census_of("delve", GAMES, true);
    assert_int_equal(census.wins, 0);
    assert_in_range(census.reached[FIRST_FORGE], 0, GAMES / 10);
}

TEST(a_slow_friend_has_a_fair_share_of_a_fight)
{
    struct dungeon *dungeon = dungeon_builtin("delve");
    struct census census;
    census_take(&census, (struct bot_run_setup){.dungeon = dungeon, .seed = 1, .heroes = 2, .paces = {250, 2000}}, 2,
                2);
    dungeon_free(dungeon);
    assert_int_equal(census.stalls, 0);
    assert_true(census.shares[1].moves > 100);
    assert_in_range(census.shares[0].moves, census.shares[1].moves / 2, census.shares[1].moves * 3 / 2);
}

TEST(suites_is_gentle_at_first)
{
    enum { GAMES = 10 };
    assert_in_range(census_of("suites", GAMES, false).reached[DUNGEON_DEPTH / 2], GAMES / 2, GAMES);
}
