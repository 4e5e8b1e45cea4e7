/* A plan file is refused in plain words, or else builds sound levels that a game can start on. */
#include "game/check.h"
#include "tests/dungeon/inspection.h"
#include "tests/fuzz/harness/target.h"

static void play(const struct dungeon *dungeon, uint64_t seed, int depth, bool has_amulet)
{
    struct problem problem;
    struct game *game = game_new(&(struct game_setup){dungeon, "ada", seed, .has_amulet = has_amulet, .depth = depth});
    struct screen screen = {0};
    game_press(game, 0, (struct chord){'x'}, false);
    game_draw(game, 0, &screen);
    if (!game_check(game, &problem))
        FAIL("%s", problem.text);
    screen_free(&screen);
    game_free(game);
}

/* Each plan at its first depth, if this seed gives it that. */
static bool has_built(const struct dungeon *dungeon, uint64_t seed, struct problem *problem)
{
    if (!dungeon_verify(dungeon, problem))
        return false;
    const struct plan *plan;
    for (int i = 0; (plan = dungeon_plan_at(dungeon, i)); i++) {
        int depth = plan_first_depth(plan);
        if (plan->suite_count > 0 && plan == dungeon_plan(dungeon, seed, depth, 0))
            inspect_stepping(dungeon, seed, depth, true);
        if (plan->line > 0)
            play(dungeon, seed, depth, plan->is_for_climbing);
    }
    return true;
}

bool target_try(struct bytes input)
{
    struct problem problem = {0};
    struct dungeon *dungeon = dungeon_parse("keep", "keep.plan", input, &game_vocabulary, &problem);
    bool is_right = dungeon && has_built(dungeon, input.size, &problem);
    REQUIRE(is_right || strncmp(problem.text, "keep.plan:", strlen("keep.plan:")) == 0);
    REQUIRE(text_is_plain(bytes_of(problem.text)));
    REQUIRE(!dungeon || text_is_plain(bytes_of(dungeon_description(dungeon))));
    dungeon_free(dungeon);
    return is_right;
}

/* The levels are small, since each input builds a dozen. */
void target_sow(seed_taker *take)
{
    take(bytes_of("language 1\r\nabout Old and plain # as ever\r\nplan Old\r\ndepths 1-3, 7\r\nclassic\r\n"));
    take(
        bytes_of("plan A\nsize 24x12\nsuite a\nrooms 2 rectangle 4x4 to 6x5 lit adjoining\nflooring bright green moss\n"
                 "monsters 1-2 orc, ice monster\nitems 1 potion, long sword\ngold 1\ntraps 1\nstairs\nfinish\n"));
    take(bytes_of("plan B\ndepths 26\nsize 34x12\ngrid 2x1\nsuite a\nregion a1\nroom cave 9x6 dark\nstart\nfinish\n"
                  "suite b\nregion east\nroom maze 7x7 centred\nfinish\nlink b to a hidden\nstairs in a\n"));
    take(bytes_of("plan C\nsize 36x14\nsuite a\nregion 21x11 at 0,1\nroom diamond-in-round 19x9\nfinish\nsuite b\n"
                  "room round 7x5 apart\nfinish\nlink a to b\nregion all\nstairs in a\nstart in b\n"));
    take(bytes_of("plan D\nsize 30x14\nsuite a\nrooms 3 diamond 7x5 to 9x5\nmonsters 0\nstairs\nfinish\n"));
    take(bytes_of("length 3\nclimb 1\ndifficulty 2-9\nlight 3\nkit +1 mace, 20 arrows, cursed ring\n"
                  "wanderers every 20-30 turns: wary orc\nplan E\ndepths 1-2\nsize 30x12\narrival Hush.\nsuite a\n"
                  "rooms 1-2 rectangle 8x6\nwith terrain 1 pillar\nterrain 20% grass\nterrain 2 chasm\npack 2 jackal\n"
                  "traps 1 trapdoor\ngold 1 of 5-9\nsign Mind.\nstairs\nfinish\nplan F\ndepth 1\nclimbing\nclassic\n"));
    take(bytes_of("length 1\nplan G\nsize 36x12\nsuite a\nroom round 9x5\nboss Tusk, ogre\n"
                  "strengths health 9, swift, summons rat\nloot jade key\nstart\nstairs\nfinish\nsuite b\n"
                  "room rectangle 7x4\nreward 2 ring, wand\namulet\nfinish\nlink a to b locked jade\n"));
    take(bytes_of(
        "plan H\ndepth 1\nsize 30x14\nsuite a\nroom drawn upright\n #######\n +@.~.%#\n #.#k\"_#\n #r.$.r+\n #b..0t#\n "
        "#######\n"
        "where k is item iron key\nwhere r is reward potion, scroll\nwhere b is boss Al, bat\nloot food\n"
        "where t is trap\nend\nfinish\nsuite b chance 50%\nroom round 7x5\nfinish\nlink a to b hidden locked iron\n"));
    take(bytes_of("pattern x\nroom drawn\n######\n#m...#\n######\nwhere m is pack timid rat\nend\nfinish\n"
                  "pattern y\nroom cave 9x6\nwith terrain 3 water\nfinish\n"
                  "plan I\nsize 26x12\nsuite a\nuse x or y\nitems 1 -1 mace\nstairs\nfinish\n"));
}
