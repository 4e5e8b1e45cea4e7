/* Mistakes in settings, things, drawings, patterns and locks, and what would not fit. */
#include "tests/dungeon/mistakes.h"

#include "common/memory.h"

#define ROOM OPEN "room round\n"
#define BOSS ROOM "boss Al, bat\n"
#define DRAWN OPEN "room drawn\n"
#define CELL(row) "#####\n#...#\n#" row "#\n#####\n"
#define PATTERNS(one, other) "pattern x\n" one "\nfinish\npattern y\n" other "\nfinish\n"
#define END "stairs\nfinish\ndepth 1\n"
#define LOCKED(first, second)                                                                                          \
    ROOM first "\nstart\n" END "suite b\nroom round\n" second "\nfinish\nlink a to b locked jade\n"

static const struct mistake settings[] = {
    {"length 27\n", 1, "a number of levels from 1 to 26"},
    {"length 26\nlength 3\n", 2, "line 1 has settled this"},
    {"climb 9\nlength 3\n", 2, "before any \"climb\""},
    {"length 3\nclimb 4\n", 2, "a depth from 1 to 3"},
    {"length 3\nplan p\ndepths 2-4\n", 3, "a depth from 2 to 3"},
    {"plan p\nlength 3\n", 2, "before the first plan"},
    {"plan p\nkit potion\n", 2, "before the first plan"},
    {"kit jade key\n", 1, "a key belongs to one level"},
    {"kit 100 potion\n", 1, "a count from 1 to 99"},
    {"kit +10 potion\n", 1, "a plus from 0 to 9"},
    {"plan p\ndifficulty 2-5\n", 2, "one number here"},
    {"difficulty 2\ndifficulty 3\n", 2, "line 1 has settled this"},
    {"light 7\n", 1, "from 1 to 6"},
    {"light 2\nplan p\nlight 3\nlight 4\n", 4, "line 3 has settled this"},
    {"wanderers often\n", 1, "how often they come (off, on, every)"},
    {"wanderers every 1\n", 1, "a number of turns from 5"},
    {"wanderers off bat\n", 1, "the end of the line"},
    {"wanderers on: cat\n", 1, "has no \"cat\""},
    {"wanderers on: bat\nwanderers every 20\n", 2, "line 1 has settled this"},
    {"plan p\narrival Hm.\narrival Oh.\n", 3, "line 2 has settled this"},
    {"plan p\nclimbing\nclassic\n", 1, "at no depth"},
};

static const struct mistake things[] = {
    {ROOM "gold 100\n", 4, "a number of piles from 0 to 40"},
    {ROOM "gold 1 of lots\n", 4, "an amount of gold"},
    {ROOM "terrain 101% water\n", 4, "more than all the floor"},
    {ROOM "terrain 3 lava\n", 4, "a terrain (pillar, water, grass, chasm, brazier)"},
    {ROOM "terrain 1 chasm\nstairs\nfinish\n", 4, "nothing below"},
    {ROOM "traps 1 trapdoor\nstairs\nfinish\n", 4, "nothing below"},
    {ROOM "reward 1 potion, potion\n", 4, "offers 1 of a list of 2"},
    {ROOM "reward 2-3 potion, potion\n", 4, "offers 3 of a list of 2"},
    {ROOM "reward 2 potion, jade key\n", 4, "a key belongs"},
    {ROOM "sign\n", 4, "the sign's words"},
    {ROOM "amulet\nstairs\nfinish\n", 4, "lies at depth 26"},
    {ROOM "amulet\namulet\n", 5, "line 4 has placed the Amulet"},
    {OPEN "rooms 2 round\nwith amulet\n", 4, "exactly one Amulet"},
    {"plan p\nsuite a chance 50%\nroom round\namulet\n", 4, "exactly one Amulet"},
    {ROOM "boss Al\n", 4, "a comma and its kind"},
    {ROOM "boss Al, bat, bat\n", 4, "at most 1 kind"},
    {ROOM "strengths swift\n", 4, "a \"boss\" above it"},
    {ROOM "loot potion\n", 4, "a \"boss\" above it"},
    {BOSS "strengths helth 3\n", 5, "Did you mean \"health\"?"},
    {BOSS "strengths level 31\n", 5, "from 1 to 30"},
    {BOSS "strengths health 3\nstrengths health 4\n", 6, "has its health already"},
    {BOSS "strengths summons bat, summons bat\n", 5, "has its summons already"},
    {OPEN "with gold 1\n", 3, "a \"room\" first"},
    {ROOM "room maze\nwith gold 1\n", 5, "other than a maze"},
    {ROOM "with stairs\n", 4, "cannot come with \"stairs\""},
};

static const struct mistake drawings[] = {
    {DRAWN CELL("..."), 3, "never ends"},
    {DRAWN "end\n", 3, "is empty"},
    {DRAWN "###\nend\n", 3, "has no floor"},
    {DRAWN CELL("...") "finish\n", 8, "\"where\", \"strengths\", \"loot\", or the \"end\""},
    {DRAWN CELL(".x.") "end\n", 6, "the x in column 3 has no meaning"},
    {DRAWN CELL(". .") "end\n", 5, "is open to the rock"},
    {DRAWN CELL(".+.") "end\n", 6, "cannot be a door"},
    {DRAWN "#####\n#._.#\n#####\nend\n", 5, "column 4 is cut off"},
    {DRAWN "#####\n#.t.#\n#####\nwhere t is trap\nend\n", 5, "is cut off"},
    {DRAWN CELL(".\t\xc2\xb7") "end\n", 6, "a tab inside"},
    {DRAWN CELL("\xe2\x80\xa6") "end\n", 6, "an ellipsis"},
    {DRAWN CELL(".\xc3\xa9.") "end\n", 6, "U+00E9"},
    {DRAWN CELL("%.%") "end\n", 6, "has placed the stairway"},
    {DRAWN CELL("...") "where x is gold\nend\n", 8, "has no x"},
    {DRAWN CELL("..~") "where ~ is gold\nend\n", 8, "no meaning of its own"},
    {DRAWN CELL("..x") "where x gold\nend\n", 8, "\"is\""},
    {DRAWN CELL("..x") "where x is bat\nend\n", 8, "a sort of thing"},
    {DRAWN CELL("..x") "where x is gold\nwhere x is trap\nend\n", 9, "line 8 has said"},
    {DRAWN CELL("x.x") "where x is boss Al, bat\nend\n", 8, "has 2 of these"},
    {DRAWN CELL("xxx") "where x is reward potion, potion\nend\n", 8, "offers 3 of a list of 2"},
    {OPEN "rooms 2 drawn\n" CELL("..@") "end\n", 3, "one such room"},
    {OPEN "room drawn adjoining\n", 3, "shares no wall"},
    {OPEN "room drawn fixed upright\n", 3, "both fixed and upright"},
    {OPEN "room drawn fixd\n", 3, "Did you mean \"fixed\"?"},
    {OPEN "region 4x9 at 0,0\nroom drawn\n" CELL("...") "end\n", 4, "does not fit its region"},
};

static const struct mistake patterns[] = {
    {OPEN "use x\n", 3, "no pattern above"},
    {OPEN "pattern x\n", 3, "still open"},
    {"pattern x\nroom round\n" ONE_SUITE, 1, "never finished"},
    {"pattern x\nfinish\npattern x\n", 3, "a new name"},
    {PATTERNS("room rond", "") OPEN "use x\n", 2, "(used on line 9)"},
    {PATTERNS("use x", "") OPEN "use x\n", 2, "takes no \"use\""},
    {PATTERNS("light 3", "") OPEN "use x\n", 2, "takes no \"light\""},
    {PATTERNS("stairs", "") ROOM "use x, y\n", 2, "nothing is left to chance"},
    {PATTERNS("loot potion", "") BOSS "use x, y\n", 2, "no \"use\" of several"},
    {PATTERNS("boss Al, bat", "boss Bo, bat") ROOM "use x, y\nloot potion\n", 11, "no \"use\" of several"},
    {PATTERNS("room round", "room cave") OPEN "use x, y\nwith gold 1\n", 10, "no \"use\" of several"},
};

static const struct mistake locks[] = {
    {TWO_SUITES "link a to b locked gold\n", 9, "a kind of lock (iron, brass, jade, ruby)"},
    {TWO_SUITES "link a to b locked jade\n", 9, "expected a \"start\""},
    {ONE_SUITE "suite b\nroom maze\nfinish\nlink a to b locked jade\n", 9, "no floor for a locked door"},
    {LOCKED("items 1 iron key", ""), 13, "cannot be sure of the jade key"},
    {LOCKED("", "items 1 jade key"), 13, "cannot be sure"},
    {LOCKED("items 0-1 jade key", ""), 13, "cannot be sure"},
    {LOCKED("items 1 jade key, potion", ""), 13, "cannot be sure"},
    {PATTERNS("items 1 jade key", "") LOCKED("use x, y", ""), 19, "cannot be sure"},
    {"plan p\nsuite a chance 100%\n", 2, "from 1 to 99"},
    {"plan p\nsuite a chance 50%\nroom round\nstart\n", 4, "nothing is left to chance"},
    {TWO_SUITES "suite c chance 50%\nroom round\nfinish\nlink c to a, b\n", 6, "may not be built"},
};

static const struct mistake misfits[] = {
    {OPEN "room rectangle 4x4\npack 4 bat\n" END, 4, "no way to give a its pack, in plan \"p\""},
    {OPEN "room rectangle 4x4\npack 1-4 bat\n" END, 4, "the most of them"},
    {OPEN "rooms 1-3 rectangle 4x4\nmonsters 5\n" END, 4, "in the fewest rooms"},
    {OPEN "rooms 3 rectangle 4x4\npack 5 bat\n" END, 4, "its pack"},
    {OPEN "room round 15x7\nroom rectangle 4x4\nwith gold 5\n" END, 5, "a room of a its gold"},
    {OPEN "room rectangle 4x4\nterrain 1 pillar\n" END, 4, "its pillar"},
    {OPEN "room rectangle 4x4\nterrain 100% water\n" END, 1, "find the hero a space"},
    {ONE_SUITE "suite b chance 1%\nrooms 1-2 rectangle 4x4\ngold 5\nfinish\nlink a to b\n", 8, "give b its gold"},
    {PATTERNS("room rectangle 4x4", "room round 19x9") "pattern z\ngold 9\nfinish\npattern w\nfinish\n" OPEN
                                                       "use x, y\nuse w, z\n" END,
     8, "give a its gold"},
    {OPEN "rooms 26 round\nwith monsters 40\n" END, 4, "more things than a level holds"},
};

#define TEST_EACH(name, list)                                                                                          \
    TEST(name)                                                                                                         \
    {                                                                                                                  \
        for (size_t i = 0; i < COUNT_OF(list); i++)                                                                    \
            assert_mistake((list)[i].text, (list)[i].line, (list)[i].cause);                                           \
    }

TEST_EACH(mistakes_in_settings_are_named, settings)
TEST_EACH(mistakes_in_things_are_named, things)
TEST_EACH(mistakes_in_drawings_are_named, drawings)
TEST_EACH(mistakes_in_patterns_are_named, patterns)
TEST_EACH(a_way_that_is_not_sure_is_refused, locks)
TEST_EACH(what_may_not_fit_is_refused, misfits)

TEST(drawings_and_patterns_are_bounded)
{
    assert_mistake(repeat(DRAWN, "#", "\n", 101), 103, "too high");
    assert_mistake(repeat(DRAWN, "#", "", 80), 3, "never ends");
    assert_mistake(test_format(DRAWN "%0201d\nend\n", 0), 3, "too wide");
    assert_mistake(repeat("", "pattern p", "\nfinish\n", 65), 129, "one pattern too many");
    assert_mistake(repeat(test_format("pattern x\n#%032766d\nfinish\n" OPEN, 0), "use x # ", "\n", 20), 21,
                   "too often");
    assert_mistake(repeat(PATTERNS("", "") OPEN, "use x, y # ", "\n", 101), 109, "too much to chance");
    assert_mistake(OPEN "rooms 100 drawn\n#############\n#ggggggggggg#\n#############\nwhere g is gold\nend\n" END, 3,
                   "more things than a level holds");
}
