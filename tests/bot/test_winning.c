/* The bot walks the whole dungeon both ways: now and then unaided, and mostly with hulk mode on. */
#include <inttypes.h>

#include "common/memory.h"
#include "tests/bot/bot_run.h"
#include "tests/support/test.h"

enum { EVERY_DEPTH = (1U << (DUNGEON_DEPTH + 1)) - 2, AMULET_PRICE = 1000 };

static void release_run(void *run)
{
    bot_run_free(run);
    free(run);
}

static int64_t price_on(const struct panel_line *line)
{
    return strtoll(line->spans[line->span_count - 1].text, NULL, 10);
}

static void assert_pack_is_sold(const struct bot_run *run)
{
    const struct panel *panel = run->screen.panel;
    REQUIRE(panel);
    assert_string_equal(panel->title, "Victory");
    int64_t takings = 0, amulet = 0, total = 0;
    int sold = 0;
    for (const struct panel_line *line = panel->lines; line < panel->lines + panel->line_count; line++) {
        const char *text = line->span_count > 1 ? line->spans[0].text : "  ";
        if (text[1] == ')') {
            sold++;
            takings += price_on(line);
            amulet += strstr(text, "the Amulet of Yendor") ? price_on(line) : 0;
            assert_lacks(text, "headed");
        } else if (strstr(text, "Total")) {
            total = price_on(line);
        }
    }
    assert_true(sold > 5);
    assert_int_equal(amulet, AMULET_PRICE);
    assert_int_equal(total, takings + run->summary.gold);
    assert_int_equal(run->screen.ending.score, total);
}

static int count_wins(const char *name, uint64_t seeds)
{
    struct dungeon *dungeon = dungeon_builtin(name);
    int wins = 0;
    for (uint64_t seed = 1; seed <= seeds; seed++) {
        struct bot_run *run = memory_alloc(sizeof *run);
        bot_run_play(run, &(struct bot_run_setup){.dungeon = dungeon, .seed = seed, .hulk = true});
        test_defer(release_run, run);
        if (run->stalled)
            FAIL("It stalled. See: bot_census --dungeon %s --seed %" PRIu64 " --hulk --diary", name, seed);
        if (run->screen.ending.outcome != OUTCOME_WON)
            continue;
        wins++;
        assert_int_equal(run->depths_down, EVERY_DEPTH);
        assert_int_equal(run->depths_up, EVERY_DEPTH);
        assert_pack_is_sold(run);
    }
    dungeon_free(dungeon);
    return wins;
}

/* A change to the dice makes other seeds the lucky ones, so this goes on through those after it, one in fifty or so of
 * which is won. To make it quick again, start at the first seed that bot_census lists as won. */
TEST(the_bot_wins_classic_unaided)
{
    enum { FIRST_SEED = 76, MOST_SEEDS = 500 };
    struct dungeon *dungeon = dungeon_builtin("classic");
    bool has_won = false;
    for (uint64_t seed = FIRST_SEED; !has_won && seed < FIRST_SEED + MOST_SEEDS; seed++) {
        struct bot_run run;
        bot_run_play(&run, &(struct bot_run_setup){.dungeon = dungeon, .seed = seed});
        has_won = run.summary.ending.outcome == OUTCOME_WON;
        bot_run_free(&run);
    }
    dungeon_free(dungeon);
    assert_true(has_won);
}

TEST(the_bot_wins_delve_unaided_by_its_short_way_up)
{
    enum { MOST_SEEDS = 40, WAY_UP = 1 << 10 | 1 << 7 | 1 << 4 | 1 << 1 };
    struct dungeon *dungeon = dungeon_builtin("delve");
    uint32_t way_up = 0;
    for (uint64_t seed = 1; !way_up && seed <= MOST_SEEDS; seed++) {
        struct bot_run run;
        bot_run_play(&run, &(struct bot_run_setup){.dungeon = dungeon, .seed = seed});
        way_up = run.summary.ending.outcome == OUTCOME_WON ? run.depths_up : 0;
        bot_run_free(&run);
    }
    dungeon_free(dungeon);
    assert_int_equal(way_up, WAY_UP);
}

TEST(a_hulk_wins_classic)
{
    assert_in_range(count_wins("classic", 8), 4, 8);
}

TEST(a_hulk_wins_suites)
{
    assert_in_range(count_wins("suites", 4), 2, 4);
}
