/* A plan file is refused in plain words, or else builds sound levels that a game can start on. */
#include "game/check.h"
#include "tests/dungeon/inspection.h"
#include "tests/fuzz/harness/target.h"

static void play(const struct dungeon *dungeon, uint64_t seed, int depth)
{
    struct problem problem;
    struct game *game = game_new(&(struct game_setup){dungeon, "ada", seed, .depth = depth});
    struct screen screen = {0};
    game_press(game, (struct chord){'x'}, false);
    game_draw(game, &screen);
    if (!game_check(game, &problem))
        FAIL("%s", problem.text);
    screen_free(&screen);
    game_free(game);
}

static bool has_built(const struct dungeon *dungeon, uint64_t seed, struct problem *problem)
{
    if (!dungeon_verify(dungeon, problem))
        return false;
    for (int depth = 1; depth <= DUNGEON_DEPTH; depth++) {
        const struct plan *plan = dungeon_plan(dungeon, 0, depth, 0);
        if (plan->suite_count > 0 && (depth == 1 || plan != dungeon_plan(dungeon, 0, depth - 1, 0))) {
            inspect_stepping(dungeon, seed, depth, true);
            play(dungeon, seed, depth);
        }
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
}
