/* Plans that run, but perhaps not as they were meant to. */
#include "tests/plans/plan_files.h"

#include <assert.h>

#include "game/model/state.h"
#include "host/env/catalog.h"

static_assert((int)POPULATION_MAX_MONSTERS == (int)MOST_MONSTERS, "plans are warned of the game's own limit");

#define CLOSET "plan p\nsuite a\nroom rectangle 4x4\nstairs\n"
#define SECOND_CLOSET CLOSET "start\nfinish\nsuite b\nroom rectangle 4x4 to 20x10\n"

static const char *warnings_of(const char *text)
{
    struct map_result result = MAP("--plan", write_plan(test_folder(), "a.plan", text));
    assert_int_equal(result.status, 0);
    return result.errors;
}

static const char *description_of(const char *about)
{
    struct problem problem;
    struct dungeon *dungeon =
        catalog_read(write_plan(test_folder(), "a.plan", test_format("about %s\nplan p\nclassic", about)), &problem);
    REQUIRE(dungeon);
    const char *description = test_format("%s", dungeon_description(dungeon));
    dungeon_free(dungeon);
    return description;
}

TEST(a_text_that_a_comment_may_have_cut_short_is_named)
{
    assert_contains(warnings_of("\nabout Level #1 of the club\nplan p\nclassic"),
                    "a.plan:2: a # starts a comment, so the text is only \"Level\"; expected \\#");
    assert_contains(warnings_of("plan C# minor\nclassic"), "a.plan:1: a # starts a comment, so the text is only \"C\"");
    assert_string_equal(warnings_of("about Level \\#1  # why\nplan p\t# why\nclassic #why"), "");
}

TEST(a_backslash_keeps_a_hash_in_a_text)
{
    assert_string_equal(description_of("Level #1 of the club"), "Level");
    assert_string_equal(description_of("Level \\#1 of the Club  # why"), "Level #1 of the Club");
    assert_string_equal(description_of("C\\# and F\\#\\# "), "C# and F##");
    assert_string_equal(description_of("/\\ # a roof"), "/\\");
}

TEST(what_cannot_follow_an_escaped_hash_stays_a_comment)
{
    assert_string_equal(description_of("a\\# caf\xe9"), "a\\");
    assert_int_equal(strlen(description_of(test_format("a\\#%0118d", 0))), 120);
    assert_string_equal(description_of(test_format("a\\#%0119d", 0)), "a\\");
    assert_contains(warnings_of(test_format("plan a\\#%040d\nclassic", 0)), "a.plan:1: ");
}

TEST(the_line_that_overfills_a_suite_is_named)
{
    static const char *const types[] = {"monsters", "items", "gold", "traps"};
    for (int i = 0; i < 4; i++) {
        assert_string_equal(warnings_of(test_format(CLOSET "%s 2\nfinish", types[i])), "");
        assert_contains(warnings_of(test_format(CLOSET "%s 0-3\nfinish", types[i])),
                        "a.plan:5: this makes up to 3 things in suite \"a\", which may have floor for only 2,");
    }
    const char *together = warnings_of(CLOSET "gold 1\ntraps 1\nmonsters 30 orc\nitems 1\nfinish");
    assert_contains(together, "a.plan:7: this makes up to 32 things");
    assert_null(strstr(together, "a.plan:8"));
}

TEST(a_suites_floor_is_that_of_all_its_rooms_at_their_least)
{
    assert_string_equal(warnings_of(SECOND_CLOSET "gold 4\nfinish\nlink a to b"), "");
    assert_contains(warnings_of(SECOND_CLOSET "gold 5\nroom maze\nfinish\nlink a to b"), "floor for only 4,");
    assert_string_equal(warnings_of(SECOND_CLOSET "gold 8\nroom rectangle 4x4\nfinish\nlink a to b"), "");
}

TEST(the_line_that_brings_more_monsters_than_a_level_holds_is_named)
{
    const char *text = "plan p\nsize 200x100\n";
    for (int suite = 0; suite < 4; suite++) {
        text = test_format("%ssuite s%d\nroom rectangle 30x20\n", text, suite);
        for (int line = 0; line < 7; line++)
            text = test_format("%smonsters 40\n", text);
        text = test_format("%sfinish\n", text);
    }
    assert_contains(warnings_of(test_format("%slink s0 to s1, s2, s3\nstairs in s0", text)),
                    "a.plan:39: this makes up to 1040 monsters on a level that holds 1000");
}

TEST(flooring_for_a_maze_is_named)
{
    assert_contains(warnings_of(CLOSET "finish\nsuite b\nflooring red\nroom maze\nfinish\nlink a to b"),
                    "a.plan:7: suite \"b\" is only maze");
}

TEST(a_pattern_or_a_plan_for_climbing_that_nothing_leads_to_is_named)
{
    assert_contains(warnings_of("pattern spare\nfinish\n" CLOSET "finish"), "a.plan:1: pattern \"spare\" is neither");
    assert_contains(warnings_of("climb 2\n" CLOSET "finish\nclimbing\ndepth 3"),
                    "a.plan:2: the way up passes through none");
    assert_string_equal(warnings_of("climb 2\n" CLOSET "finish\nclimbing\ndepths 2-3"), "");
}

TEST(the_built_in_dungeons_give_no_warning)
{
    for (int i = 0; dungeon_builtin_name(i); i++)
        assert_string_equal(MAP("--dungeon", dungeon_builtin_name(i)).errors, "");
}
