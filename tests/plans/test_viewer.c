#include "tests/plans/plan_files.h"

#include <stdio.h>

#include "common/memory.h"
#include "common/rng.h"
#include "common/screen/printout.h"
#include "host/plans/viewer.h"

struct desk {
    struct plan_viewer *viewer;
    struct screen screen;
    enum plan_viewer_reply reply;
};

static void clear_desk(void *thing)
{
    struct desk *desk = thing;
    plan_viewer_free(desk->viewer);
    screen_free(&desk->screen);
    free(desk);
}

static struct desk *open_viewer(const char *name_or_path)
{
    struct problem problem;
    struct desk *desk = memory_alloc(sizeof *desk);
    test_defer(clear_desk, desk);
    desk->viewer = plan_viewer_new(name_or_path, 7, &problem);
    if (!desk->viewer)
        FAIL("%s", problem.text);
    plan_viewer_draw(desk->viewer, &desk->screen);
    return desk;
}

/* Returns the Screen after the keys, as text. */
static const char *press(struct desk *desk, const char *keys)
{
    struct chord chord;
    for (struct bytes script = bytes_of(keys); chord_take(&script, &chord);) {
        uint32_t step = desk->screen.step;
        screen_settle(&desk->screen);
        desk->reply = plan_viewer_press(desk->viewer, chord);
        plan_viewer_draw(desk->viewer, &desk->screen);
        assert_int_equal(desk->screen.step, step + 1);
    }
    struct buffer text = {0};
    printout_screen(&text, &desk->screen, CHARSET_ASCII);
    char *picture = buffer_take_text(&text);
    test_defer(free, picture);
    return picture;
}

static const char *status(const struct desk *desk, const char *label)
{
    const char *value = status_value(&desk->screen.status, label);
    return value ? value : "(none)";
}

TEST(it_opens_on_the_level_that_map_prints_with_its_keys_and_the_middle_in_focus)
{
    struct desk *desk = open_viewer("suites");
    const char *screen = press(desk, "");
    assert_contains(screen, strchr(MAP("--dungeon", "suites", "--seed", "7", "--ascii").out, '\n'));
    assert_contains(screen, "r reroll");
    assert_true(point_equal(desk->screen.focus, (struct point){55, 20}));
}

TEST(it_steps_both_ways_and_names_each_step)
{
    struct desk *desk = open_viewer(write_plan(test_folder(), "a.plan", SMALL_PLAN));
    assert_contains(press(desk, ""), "Hall: finish hall (line 7)");
    assert_contains(press(desk, "n"), "Hall: begin hall (line 4)");
    assert_lacks(press(desk, "bb"), "|...");
    const char *with_room = press(desk, " ");
    assert_contains(with_room, "add a round room to hall");
    assert_contains(with_room, "|.............|");
    assert_string_equal(status(desk, "Step"), "2/4");
    assert_contains(press(desk, "n"), "%");
    assert_string_equal(press(desk, "<backspace>"), with_room);
    assert_contains(press(desk, "<end>"), "finish hall");
    assert_contains(press(desk, "<home>"), "begin hall");
}

TEST(it_steps_over_what_the_dice_have_left_out)
{
    struct desk *desk = open_viewer(
        write_plan(test_folder(), "a.plan",
                   SMALL_PLAN "suite rare chance 1%\nroom rectangle 4x4\ngold 1\nfinish\nlink hall to rare\n"));
    assert_contains(press(desk, ""), "Hall: the whole level");
    assert_contains(press(desk, "bb"), "begin rare");
    assert_contains(press(desk, "n"), "find the hero a space");
}

TEST(it_marks_the_region_and_secrets)
{
    struct desk *desk =
        open_viewer(write_plan(test_folder(), "a.plan",
                               "plan p\nsuite a\nregion 7x5 at 0,0\nroom diamond\nstairs\nfinish\n"
                               "suite b\nregion 7x5 at 20,0\nroom diamond\nfinish\nlink a to b hidden\n"));
    assert_true(glyph_style(display_map_get(&desk->screen.map, (struct point){6, 2})) & STYLE_REVERSE);
    assert_contains(press(desk, "nn"), "'''''''\n'     '\n");
}

TEST(it_rerolls_at_the_same_step_and_changes_depth_within_the_dungeon)
{
    struct desk *desk = open_viewer("classic");
    const char *before = press(desk, "bbb");
    assert_string_not_equal(press(desk, "r"), before);
    assert_string_equal(status(desk, "Seed"), "8");
    assert_string_equal(status(desk, "Step"), "5/8");
    assert_string_equal(press(desk, "R"), before);

    desk = open_viewer("suites");
    assert_contains(press(desk, "<lt>>"), "The Gatehouse");
    assert_int_equal(desk->screen.map.width, 80);
    press(desk, ">>>>>>>>>>>>>>>>>>>>>>>>>>>>>>");
    assert_string_equal(status(desk, "Level"), "26");
}

TEST(it_opens_at_the_first_depth_that_the_file_plans)
{
    assert_string_equal(status(open_viewer(write_plan(test_folder(), "a.plan", SMALL_PLAN "depths 9-12\n")), "Level"),
                        "9");
}

TEST(it_pans_within_the_map_and_names_the_suite_there)
{
    struct desk *desk = open_viewer(write_plan(test_folder(), "a.plan", SMALL_PLAN));
    assert_contains(press(desk, "<shift-left>K"), "lit hall");
    assert_string_equal(status(desk, "At"), "14,5");
    press(desk, "<right>lljj<down>");
    assert_true(point_equal(desk->screen.focus, (struct point){29, 11}));
    assert_int_equal(desk->screen.message_count, 1);
    assert_contains(press(desk, "c"), "? keys");
    assert_true(point_equal(desk->screen.focus, (struct point){15, 6}));
}

TEST(it_reloads_the_file_and_keeps_the_old_plan_after_a_mistake)
{
    const char *path = write_plan(test_folder(), "a.plan", SMALL_PLAN);
    struct desk *desk = open_viewer(path);
    test_write_file(path, SMALL_PLAN "rum round\n");
    const char *screen = press(desk, "f");
    assert_contains(screen, "a.plan:8: found \"rum\"");
    assert_contains(screen, "Hall: finish hall");

    test_write_file(path, "plan Other\nclassic\n");
    assert_contains(press(desk, "f"), "Reloaded.\nOther: place the stairway");
    assert_int_equal(desk->screen.map.width, 80);
}

/* As editors do. Returns the Screen, or NULL if the viewer saw no change. */
static const char *save(struct desk *desk, const char *path, const char *text)
{
    test_write_file(test_format("%s~", path), text);
    assert_int_equal(rename(test_format("%s~", path), path), 0);
    if (!plan_viewer_follow_file(desk->viewer))
        return NULL;
    plan_viewer_draw(desk->viewer, &desk->screen);
    return press(desk, "");
}

TEST(it_follows_the_file_by_itself_and_keeps_its_place)
{
    const char *path = write_plan(test_folder(), "a.plan", SMALL_PLAN);
    struct desk *desk = open_viewer(path);
    press(desk, ">>rbL");
    assert_null(save(desk, path, SMALL_PLAN));
    assert_null(save(desk, path, ""));
    const char *screen = save(desk, path, SMALL_PLAN "rum\n");
    assert_contains(screen, "a.plan:8: found \"rum\"");
    assert_contains(screen, "Hall: place the stairway");
    assert_contains(screen, "old plan");
    assert_false(plan_viewer_follow_file(desk->viewer));

    screen = save(desk, path, "\n" SMALL_PLAN);
    assert_contains(screen, "Reloaded.\nHall: place the stairway in hall (line 7)");
    assert_lacks(screen, "rum");
    assert_lacks(screen, "old plan");
    assert_contains(screen, "Level: 3  Step: 3/4  Seed: 8  At: 16,6");
    assert_contains(save(desk, path, "length 2\n" SMALL_PLAN), "Level: 2");
}

TEST(a_change_waits_for_the_end_of_a_game)
{
    const char *path = write_plan(test_folder(), "a.plan", SMALL_PLAN);
    struct desk *desk = open_viewer(path);
    press(desk, "p");
    assert_null(save(desk, path, KEEP_PLAN));
    press(desk, "S");
    assert_true(plan_viewer_follow_file(desk->viewer));
}

TEST(it_shows_lists_and_names_things)
{
    struct desk *desk = open_viewer(write_plan(test_folder(), "a.plan", KEEP_PLAN));
    assert_lacks(press(desk, ""), "@");
    assert_contains(press(desk, "bt"), "@");
    assert_contains(press(desk, "i"), "reward: +1 mace");
    assert_contains(press(desk, "<escape>hHHHHHK"), "Keep: boss Old Tusk");
    assert_lacks(press(desk, "t"), "@");
}

TEST(it_goes_through_a_depths_plans_and_stays_with_one)
{
    const char *path = write_plan(test_folder(), "a.plan", KEEP_PLAN);
    struct desk *desk = open_viewer(path);
    assert_contains(press(desk, "v"), "no other plan");
    assert_contains(press(desk, ">>>>"), "Level: 3");
    if (strstr(press(desk, "<lt>"), "Keep: "))
        press(desk, "v");
    for (int i = 0; i < 9; i++)
        assert_contains(press(desk, i % 3 ? "r" : "R"), "Cellar: ");
    assert_contains(save(desk, path, KEEP_PLAN "plan More\ndepth 2\nclassic\n"), "Cellar: ");
    assert_contains(press(desk, "v"), "3/4 climbing");
    assert_contains(press(desk, "pi"), "Amulet");
}

TEST(it_opens_a_file_that_plans_only_the_climb)
{
    assert_contains(press(open_viewer(write_plan(test_folder(), "a.plan", SMALL_PLAN "depth 4\nclimbing\n")), ""),
                    "Hall: ");
}

TEST(it_shows_a_plans_warnings)
{
    struct desk *desk = open_viewer(write_plan(test_folder(), "a.plan", "plan No #1\nclassic\n"));
    assert_contains(press(desk, ""), "a.plan:1: ");
    assert_contains(strstr(press(desk, "f"), "Reloaded."), "a.plan:1: ");
}

TEST(it_refuses_to_open_a_plan_with_a_mistake)
{
    struct problem problem;
    assert_null(plan_viewer_new(write_plan(test_folder(), "a.plan", "plan p\n"), 1, &problem));
    assert_contains(problem.text, "a.plan:1: ");
}

TEST(the_designer_plays_the_level_on_show_and_comes_back)
{
    struct desk *desk = open_viewer(write_plan(test_folder(), "a.plan", SMALL_PLAN));
    const char *plan = press(desk, ">>");
    const char *game = press(desk, "p");
    assert_contains(game, "@");
    assert_contains(game, "S returns");
    assert_contains(game, "\n          ---------\n");
    assert_string_equal(status(desk, "Level"), "3");
    assert_contains(press(desk, "i"), "mace");
    assert_contains(press(desk, "<escape>S"), plan);
    assert_int_equal(desk->reply, PLAN_VIEWER_GOES_ON);
}

TEST(any_key_closes_the_help_and_q_leaves)
{
    struct desk *desk = open_viewer("classic");
    assert_contains(press(desk, "?"), "read the file again");
    assert_lacks(press(desk, "q"), "read the file again");
    assert_int_equal(desk->reply, PLAN_VIEWER_GOES_ON);
    press(desk, "q");
    assert_int_equal(desk->reply, PLAN_VIEWER_LEAVES);
}

TEST(after_any_keys_the_screen_is_what_a_fresh_drawing_gives)
{
    static const char keys[] = "nnbBN<>>rRvtpchjklHJKL?SSQyi\r\033";
    struct desk *desk = open_viewer("suites");
    struct rng rng = rng_stream(1, "keys", 0);
    for (int i = 0; i < 600; i++) {
        press(desk, test_format("%c", keys[rng_below(&rng, sizeof keys - 1)]));
        struct screen fresh = {0};
        plan_viewer_draw(desk->viewer, &fresh);
        bool equal = screen_equal(&fresh, &desk->screen);
        screen_free(&fresh);
        assert_true(equal);
        assert_true(rect_contains(display_map_bounds(&desk->screen.map), desk->screen.focus));
    }
}
