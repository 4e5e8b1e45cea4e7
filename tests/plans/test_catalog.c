#include "tests/plans/plan_files.h"

#include <sys/stat.h>

#include "game/game.h"
#include "host/env/catalog.h"

static const char *problem_loading(const char *folder)
{
    struct problem problem;
    assert_null(catalog_load(folder, &problem));
    assert_true(text_is_plain(bytes_of(problem.text)));
    return test_format("%s", problem.text);
}

static const char *problem_with_file(const char *file, const char *text)
{
    const char *folder = test_folder();
    write_plan(folder, "good.plan", SMALL_PLAN);
    write_plan(folder, file, text);
    return problem_loading(folder);
}

TEST(without_a_folder_there_are_the_built_in_dungeons)
{
    struct problem problem;
    struct catalog *catalog = catalog_load(NULL, &problem);
    assert_int_equal(catalog_count(catalog), 3);
    assert_string_equal(dungeon_name(catalog_at(catalog, 0)), "classic");
    assert_ptr_equal(catalog_find(catalog, "SUITES"), catalog_at(catalog, 1));
    assert_null(catalog_find(catalog, "suite"));
    catalog_free(catalog);
}

TEST(built_in_dungeons_pass_the_checks_that_a_file_must)
{
    for (int i = 0; dungeon_builtin_name(i); i++) {
        struct problem problem;
        struct dungeon *builtin = dungeon_builtin(dungeon_builtin_name(i));
        struct dungeon *checked = dungeon_parse("x", "x", dungeon_source(builtin), &game_vocabulary, &problem);
        dungeon_free(builtin);
        if (!checked || !dungeon_verify(checked, &problem))
            FAIL("%s", problem.text);
        dungeon_free(checked);
    }
}

TEST(a_folders_plan_files_follow_in_order_of_name_and_other_files_are_passed_over)
{
    const char *folder = test_folder();
    write_plan(folder, "Zoo.PLAN", SMALL_PLAN);
    write_plan(folder, "abbey.plan", SMALL_PLAN);
    write_plan(folder, "abbey.plan~", "junk");
    write_plan(folder, "._abbey.plan", "junk");
    write_plan(folder, "README", "junk");

    struct problem problem;
    struct catalog *catalog = catalog_load(folder, &problem);
    assert_int_equal(catalog_count(catalog), 5);
    assert_string_equal(dungeon_name(catalog_at(catalog, 3)), "abbey");
    assert_string_equal(dungeon_name(catalog_find(catalog, "zoo")), "Zoo");
    assert_string_equal(dungeon_description(catalog_at(catalog, 4)), "Just a hall");
    catalog_free(catalog);
}

TEST(any_bad_file_fails_the_load_with_its_message)
{
    assert_contains(problem_with_file("odd.plan", "plan p\nsuite a\nmonsters 1 hobgobin\n"),
                    "odd.plan:3: the game has no \"hobgobin\"; expected a monster's name. Did you mean \"hobgoblin\"?");
    assert_contains(problem_with_file("part.plan", "plan p\nsuite a\nitems 1 sword\n"), "mean \"long sword\"?");
    assert_contains(problem_with_file("a.plan", "kit +1 food\n"), "a.plan:1: \"food\" cannot have a plus");
    assert_contains(problem_with_file("a.plan", "kit cursed potion\n"), "cannot have a curse");
    assert_contains(problem_with_file("a.plan", "kit 2 mace\n"), "cannot have a count");
    assert_contains(problem_with_file("full.plan", "plan p\nsuite a\nrooms 2 round 70x20\nstairs\nfinish\n"),
                    "full.plan:3: too many tries");
    assert_contains(problem_with_file("Classic.plan", SMALL_PLAN), "another dungeon has this name");
    assert_contains(problem_with_file("GOOD.plan", SMALL_PLAN), "another dungeon has this name");
    assert_contains(problem_with_file("my\033 keep.plan", SMALL_PLAN), "named after its file");
    assert_contains(problem_with_file("big.plan", test_format("%s%70000s", SMALL_PLAN, "")), "too large");
}

static const char *last_warning;

static void note_warning(const char *text)
{
    last_warning = test_format("%s", text);
}

TEST(a_hosts_own_delve_replaces_the_built_in_one_with_a_warning)
{
    const char *folder = test_folder();
    write_plan(folder, "Delve.plan", SMALL_PLAN);
    struct settings settings = {.warn = note_warning};
    text_copy(settings.plans, sizeof settings.plans, bytes_of(folder));
    struct problem problem;
    struct catalog *catalog = catalog_load_configured(&settings, &problem);
    REQUIRE(catalog);
    assert_int_equal(catalog_count(catalog), 3);
    assert_string_equal(dungeon_description(catalog_find(catalog, "delve")), "Just a hall");
    assert_string_equal(dungeon_name(catalog_offered(catalog, 0)), "classic");
    assert_contains(last_warning, "takes the place of the built-in dungeon");
    catalog_free(catalog);
}

TEST(a_missing_folder_or_a_pipe_is_refused)
{
    const char *folder = test_folder();
    assert_contains(problem_loading(test_format("%s/none", folder)), "none: No such file");
    assert_int_equal(mkfifo(test_format("%s/pipe.plan", folder), 0600), 0);
    assert_contains(problem_loading(folder), "not an ordinary file");
}

TEST(one_file_can_be_read_whatever_it_is_called)
{
    struct problem problem;
    struct dungeon *dungeon = catalog_read(write_plan(test_folder(), "first draft.txt", SMALL_PLAN), &problem);
    assert_string_equal(dungeon_name(dungeon), "plan");
    assert_true(bytes_equal(dungeon_source(dungeon), bytes_of(SMALL_PLAN)));
    dungeon_free(dungeon);
}
