#include "tests/dungeon/inspection.h"
#include "tests/dungeon/mistakes.h"

#include "common/memory.h"
#include "common/rng.h"

static const struct mistake mistakes[] = {
    {"", 1, "has no plan"},
    {"# only a comment\n", 1, "has no plan"},
    {"language 3\n", 1, "needs a later release"},
    {"about a\nabout b\n", 2, "already has a description"},
    {"about\n", 1, "ends too soon; expected a description"},
    {"\n\nwhat p\n", 3, "found \"what\"; expected a statement (language, about, length,"},
    {"plann p\n", 1, "expected a statement. Did you mean \"plan\"?"},
    {"plan caf\xe9\n", 1, "another encoding"},
    {"plan \033[2J\n", 1, "control character U+001B"},
    {"plan \xe2\x80\xae\n", 1, "control character U+202E"},
    {"plan A name that runs on for longer than any title should\n", 1, "at most 40"},
    {"suite a\n", 1, "belongs in a plan"},
    {"plan p\n", 1, "builds nothing"},
    {"plan p\ndepths 27\n", 2, "found \"27\"; expected a depth from 1 to 26"},
    {"plan p\ndepths 9-3\n", 2, "found \"3\"; expected a depth from 9 to 26"},
    {"plan p\ndepths 1,\n", 2, "ends too soon"},
    {"plan p\nclassic\nplan q\nclassic\n", 3, "nor the one on line 1 names its depths"},
    {"plan p\ndepths 1-26\nclassic\nplan q\nclassic\n", 4, "other plans take every depth"},
    {"plan p\nsize 201x50\n", 2, "a width from 20 to 200"},
    {"plan p\nsize 80x101\n", 2, "a height from 10 to 100"},
    {"plan p\nsize 99999999999999999999x9\n", 2, "a width from"},
    {"plan p\nsize 80\n", 2, "\"x\" and a height"},
    {"plan p\nsize 80x25 please\n", 2, "found \"please\"; expected the end of the line"},
    {OPEN "size 90x30\n", 3, "the size is settled"},
    {"plan p\nsize 90x30\nclassic\n", 3, "always 80x25"},
    {ONE_SUITE "classic\n", 6, "builds a whole level"},
    {"plan p\nclassic\nsuite a\n", 3, "takes no \"suite\""},
    {"plan p\ngrid 0x3\n", 2, "a width from 1 to 26"},
    {"plan p\nregion d1\n", 2, "no column d; expected a to c"},
    {"plan p\nregion a4\n", 2, "a row of the grid from 1 to 3"},
    {"plan p\nregion a1-7\n", 2, "a cell of the grid"},
    {"plan p\nregion nort\n", 2, "Did you mean \"north\"?"},
    {"plan p\nregion 30x12\n", 2, "top left corner"},
    {"plan p\nregion 30x12 at 51,0\n", 2, "an x from 0 to 50"},
    {"plan p\nroom round\n", 2, "belongs in a suite"},
    {ONE_SUITE "flooring red\n", 6, "a finished one never changes"},
    {ONE_SUITE "monsters 1\n", 6, "a finished one never changes"},
    {ONE_SUITE "suite A\n", 6, "of line 2 is finished"},
    {"plan p\nsuite great hall\n", 2, "found \"hall\""},
    {OPEN "suite b\n", 3, "\"a\" is still open"},
    {OPEN "room round\n", 2, "never finished"},
    {OPEN "finish\n", 3, "is empty"},
    {OPEN "room rond\n", 3, "a shape (rectangle, diamond, round, cave, "},
    {OPEN "room rond\n", 3, "). Did you mean \"round\"?"},
    {OPEN "room cave 4x4\n", 3, "a width from 9 to 200"},
    {OPEN "room round 12x7 to 9x9\n", 3, "a width from 12 to 200"},
    {OPEN "rooms 0 round\n", 3, "a number of rooms from 1"},
    {OPEN "rooms 60 round\nrooms 60 round\n", 4, "too many rooms"},
    {OPEN "rooms 2 round centred\n", 3, "cannot all be centred"},
    {OPEN "room round light\n", 3, "an option (lit, dark, apart, adjoining, centred)"},
    {OPEN "room round lit dark\n", 3, "both lit and dark"},
    {OPEN "room round apart adjoining\n", 3, "both apart and adjoining"},
    {OPEN "room maze lit\n", 3, "a maze is hallway"},
    {OPEN "region b2\nroom round 40x7\n", 4, "does not fit its region; expected at most 27x8"},
    {OPEN "flooring black\n", 3, "a colour (grey,"},
    {OPEN "flooring red carpet\n", 3, "a pattern (dots,"},
    {OPEN "flooring red\nflooring blue\n", 4, "has its flooring from line 3"},
    {OPEN "monsters bat\n", 3, "a number from 0 to 40"},
    {OPEN "monsters 2 bats\n", 3, "the game has no \"bats\"; expected a monster's name. Did you mean \"bat\"?"},
    {OPEN "items 1 potion, bat\n", 3, "the game has no \"bat\"; expected an item's"},
    {OPEN "items 1 gold\n", 3, "gold is not an item"},
    {OPEN "boss Tusk, bat\nloot potion, 100 gold\n", 4, "gold is not an item"},
    {OPEN "monsters 1 bat,bat,bat,bat,bat,bat,bat,bat,bat\n", 3, "at most 8 kinds"},
    {OPEN "traps 1 bat\n", 3, "expected a kind of trap"},
    {OPEN "room maze\ngold 1\nfinish\n", 5, "no floor for its population"},
    {OPEN "room maze\nstairs\n", 4, "no floor for the stairway"},
    {OPEN "room maze\nstart\n", 4, "no floor for the start"},
    {OPEN "room round\nfinish\n", 1, "has no stairway"},
    {ONE_SUITE "stairs in a\n", 6, "line 4 has placed the stairway already"},
    {ONE_SUITE "start\n", 6, "\"in\" and a suite's name"},
    {"plan p\nstart in a\n", 2, "expected a \"suite\" first"},
    {TWO_SUITES, 6, "\"b\" cannot be reached from \"a\""},
    {TWO_SUITES "link a to c\n", 9, "no suite above is called \"c\"; expected one of a, b"},
    {TWO_SUITES "link a b\n", 9, "\"to\" and another suite"},
    {TWO_SUITES "link a to a\n", 9, "linked to itself"},
    {TWO_SUITES "link a to b secretly\n", 9, "\"hidden\", \"locked\", a comma"},
    {OPEN "rooms 2 rectangle 60x20\nstairs\nfinish\n", 3, "no way to add a rectangle to a"},
    {TWO_SUITES "region 1x1 at 0,0\nlink a to b\n", 10, "no way to link a to b"},
    {OPEN "region west\nroom round\nfinish\nregion east\nstairs in a\n", 7, "no way to place the stairway in a"},
    {"plan p\nsuite wall\nroom rectangle 4x25 centred\nstairs\nfinish\n"
     "suite b\nregion west\nroom round\nregion east\nroom round\nfinish\nlink wall to b\n",
     11, "no way to finish b"},
};

TEST(each_mistake_gives_file_line_cause_and_what_was_expected)
{
    for (size_t i = 0; i < COUNT_OF(mistakes); i++)
        assert_mistake(mistakes[i].text, mistakes[i].line, mistakes[i].cause);
}

TEST(everything_that_could_be_large_is_bounded)
{
    assert_mistake(repeat("", "# ", "\n", 20000), 1, "too large");
    assert_mistake(repeat("plan ", "", "", 200), 1, "line is too long");
    assert_mistake(repeat("plan p\n", "region all # ", "\n", 401), 402, "at most 400 steps");
    assert_mistake(repeat("plan p\n", "suite s", "\nroom round\nfinish\n", 33), 98, "too many suites");
    assert_mistake(repeat("", "plan p", "\ndepth 1\nclassic\n", 65), 193, "one plan too many");
    assert_mistake(repeat(OPEN, "gold 1 # ", "\n", 33), 35, "is full");
    assert_mistake("plan p\nsize 200x100\nsuite a\nrooms 100 cave 200x100\nstairs\nfinish\n", 4,
                   "no way to add a cave");
}

TEST(utf16_and_a_hostile_file_name_are_named_safely)
{
    const char *problem = problem_with("a\033[2J\n.plan", (struct bytes){"\xff\xfep\0l\0a\0n\0", 10});
    assert_contains(problem, "UTF-16");
    assert_contains(problem_with("f", (struct bytes){"plan p\n# \0\n", 11}), "f:2: found a NUL byte");
    assert_true(text_is_plain(bytes_of(problem)));
}

TEST(case_spacing_line_ends_and_comments_do_not_matter)
{
    const struct level *wanted =
        level_of("plan p\ndepths 1-2, 5\nsize 90x30\n"
                 "suite a\nregion a1-b3\nrooms 2 diamond-in-round 21x9 to 25x11 dark\n"
                 "flooring bright red moss\nstairs\nfinish\n"
                 "suite b\nregion 20x20 at 65,5\nroom cave centred\nfinish\nlink a to b hidden\n",
                 3, 5);
    const struct level *level =
        level_of("\xef\xbb\xbf# Latin-1 in a comment: caf\xe9\r\nLANGUAGE 1\r\n\r\n"
                 "\tPlan  p\r\nDepths: 1 \xe2\x80\x93 2 ,5\rSIZE 90 \xc3\x97 30   \n"
                 "Suite A#first\n Region A1 - B3\n"
                 "Rooms\xc2\xa0"
                 "2 Diamond in Round 21 X 9 TO 25x11, DARK\n"
                 "flooring\tBright-Red\tMoss\nSTAIRS\nFinish\n"
                 "suite B\nregion 20x20 AT 65 , 5\nroom cave centered\nfinish\nLink a To B Hidden",
                 3, 5);
    CHECK(level, levels_equal(level, wanted));
}

TEST(depths_that_no_plan_names_go_to_the_plan_that_names_none_or_are_classic)
{
    const struct dungeon *dungeon = dungeon_of(ONE_SUITE "plan Old Ways\ndepths 2, 4 to 6\nclassic\n");
    for (int depth = 1; depth <= DUNGEON_DEPTH; depth++)
        assert_string_equal(dungeon_plan(dungeon, 0, depth, 0)->name,
                            depth == 2 || (depth >= 4 && depth <= 6) ? "Old Ways" : "p");

    const struct level *level = level_of(ONE_SUITE "depth 1\n", 9, 2);
    CHECK(level, levels_equal(level, level_of("plan p\nclassic\n", 9, 2)));
}

TEST(a_dungeon_can_be_made_again_from_its_source)
{
    for (int i = 0; dungeon_builtin_name(i); i++) {
        const struct dungeon *dungeon = builtin_dungeon(dungeon_builtin_name(i));
        struct bytes source = dungeon_source(dungeon);
        struct level *level = dungeon_build(dungeon, 4, 13, 0);
        const char *again = level_picture(level_of(test_format("%.*s", (int)source.size, source.data), 4, 13));
        assert_string_equal(level_picture(level), again);
        level_free(level);
    }
}

TEST(a_damaged_plan_is_either_refused_in_plain_text_or_builds_sound_levels)
{
    static const char sound[] = "plan p\nsize 60x24\ngrid 2x2\nsuite a\nregion a1-a2\nrooms 3 cave 9x6 to 14x8 lit\n"
                                "monsters 1-2 bat\nstairs\nfinish\nsuite b\nregion 28x20 at 31,2\nroom maze 9x7\n"
                                "rooms 2 round 9x5 adjoining\nflooring red moss\nfinish\nlink b to a hidden\n";
    struct rng rng = rng_stream(1, "damage", 0);
    int built = 0;
    for (int round = 0; round < 1200; round++) {
        char text[sizeof sound];
        memcpy(text, sound, sizeof text);
        int place = rng_below(&rng, sizeof text - 1);
        text[place] = (char)(round % 2 ? rng_below(&rng, 256) : '0' + rng_below(&rng, 10));

        struct problem problem;
        struct dungeon *dungeon = dungeon_parse("test", "f", (struct bytes){text, sizeof text - 1}, NULL, &problem);
        if (dungeon && dungeon_verify(dungeon, &problem)) {
            inspect_stepping(dungeon, round, 1, true);
            built++;
        } else {
            assert_true(text_is_plain(bytes_of(problem.text)));
        }
        dungeon_free(dungeon);
    }
    assert_true(built > 20);
}
