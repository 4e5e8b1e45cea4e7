/* Whatever plan is accepted, a hero can get everywhere on its levels. */
#include "tests/dungeon/inspection.h"

#include "common/memory.h"
#include "common/rng.h"

#define ANY_OF(rng, list) (list)[rng_below(rng, COUNT_OF(list))]

static const char opening[] = "pattern cell\nroom drawn\n#######\n#.t_..#\n#..k.0#\n#######\n"
                              "where t is trap\nwhere k is item iron key\nend\nfinish\n"
                              "pattern pit\nroom rectangle 7x6\nwith terrain 40% chasm\nfinish\n"
                              "plan p\ndepth 1\nsize 60x24\ngrid 3x2\n";
static const char *const rooms[] = {
    "room cave 12x7", "rooms 1-2 rectangle 7x5", "use cell", "use cell, pit", "room maze 7x7\nroom round 7x5",
};
static const char *const contents[] = {
    "items 1 iron key",           "items 1 jade key", "items 0-1 jade key", "items 1 jade key, iron key",
    "boss B, bat\nloot jade key", "traps 3",          "terrain 25% chasm",  "terrain 1 pillar",
};
static const char *const doors[] = {"", "", "hidden", "locked iron", "locked jade"};

static void write_random_plan(struct buffer *text, struct rng *rng)
{
    static const char *const cells[] = {"a1", "b1", "b2", "a2"};
    enum { SUITES = COUNT_OF(cells) };
    buffer_printf(text, "%s", opening);
    for (int i = 0; i < SUITES; i++) {
        buffer_printf(text, "suite s%d %s\n", i, rng_percent(rng, 15) ? "chance 50%" : "");
        buffer_printf(text, "region %s\n%s\n", cells[i], ANY_OF(rng, rooms));
        for (int lines = rng_below(rng, 3); lines > 0; lines--)
            buffer_printf(text, "%s\n", ANY_OF(rng, contents));
        buffer_printf(text, "finish\n");
    }
    for (int i = 0, links = rng_between(rng, SUITES - 1, SUITES); i < links; i++) {
        int back = rng_below(rng, 2);
        buffer_printf(text, "link s%d to s%d %s\n", (i + back) % SUITES, (i + !back) % SUITES, ANY_OF(rng, doors));
    }
    buffer_printf(text, "stairs in s%d\n", rng_below(rng, SUITES));
    if (rng_percent(rng, 90))
        buffer_printf(text, "start in s%d\n", rng_below(rng, SUITES));
}

TEST(random_plans_with_locks_are_refused_or_can_be_walked_with_their_keys)
{
    int locked = 0, refused_for_a_key = 0;
    for (int round = 0; round < 400; round++) {
        struct rng rng = rng_stream(1, "plans", (uint64_t)round);
        struct buffer text = {0};
        write_random_plan(&text, &rng);
        struct problem problem = {""};
        struct dungeon *dungeon = dungeon_parse("test", "f", buffer_bytes(&text), NULL, &problem);
        if (dungeon && dungeon_plan(dungeon, 0, 1, 0)->is_exact && dungeon_verify(dungeon, &problem)) {
            for (uint64_t seed = 0; seed < 6; seed++)
                inspect_stepping(dungeon, seed, 1, true);
            locked += strstr(buffer_text(&text), "locked") != NULL;
        }
        refused_for_a_key += strstr(problem.text, "cannot be sure of") != NULL;
        dungeon_free(dungeon);
        buffer_free(&text);
    }
    assert_in_range(locked, 30, 400);
    assert_in_range(refused_for_a_key, 30, 400);
}

TEST(every_level_of_delve_can_be_walked_on_the_way_down_and_up)
{
    const struct dungeon *dungeon = builtin_dungeon("delve");
    for (int depth = 1; depth <= dungeon_length(dungeon); depth++)
        for (uint64_t seed = 0; seed < 30; seed++) {
            int variant = seed % 3 ? 0 : VARIANT_CLIMBING;
            struct level *level = dungeon_build(dungeon, seed, depth, variant);
            if (dungeon_plan(dungeon, seed, depth, variant)->is_exact)
                inspect_walk(level);
            level_free(level);
        }
}
