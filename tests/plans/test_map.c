/* `yendord map`, and the pictures in the designer's guide, which are its output. */
#include "tests/plans/plan_files.h"

#include "common/memory.h"
#include "dungeon/dungeon.h"
#include "host/plans/map_command.h"

static int count_lines(const char *text)
{
    int lines = 0;
    for (; *text; text++)
        lines += *text == '\n';
    return lines;
}

TEST(json_has_a_line_for_each_seed_with_the_levels_own_rows)
{
    struct map_result result = MAP("--json", "--seed", "18446744073709551613", "--count=3", "--depth", "20");
    assert_int_equal(result.status, 0);
    assert_int_equal(count_lines(result.out), 3);

    struct dungeon *dungeon = dungeon_builtin("classic");
    struct level *level = dungeon_build(dungeon, UINT64_MAX, 20, 0);
    const char *wanted = "{\"seed\":18446744073709551615,\"depth\":20,\"step\":\"place the stairway\",\"rows\":[";
    for (struct point at = {0, 0}; at.y < level->height; at.y++) {
        char row[LEVEL_MAX_WIDTH + 1] = "";
        for (at.x = 0; at.x < level->width; at.x++)
            row[at.x] = " .#+%^-|----"[level_space(level, at)->terrain];
        wanted = test_format("%s\"%s\"%s", wanted, row, at.y < level->height - 1 ? "," : "]}\n");
    }
    level_free(level);
    dungeon_free(dungeon);
    assert_contains(result.out, wanted);
}

TEST(steps_are_named_and_end_with_the_whole_level)
{
    const char *steps = MAP("--dungeon", "Suites", "--steps", "--json").out;
    const char *whole = MAP("--dungeon", "suites", "--json").out;
    assert_contains(steps, "\"step\":\"finish rotunda\"");
    assert_string_equal(steps + strlen(steps) - strlen(whole), whole);
    assert_int_equal(count_lines(MAP("--steps", "--json").out), 8);
}

TEST(pictures_are_in_ascii_outside_a_utf8_locale_or_on_request)
{
    setenv("LC_ALL", "C", 1);
    const char *ascii = MAP("--seed", "3").out;
    assert_contains(ascii, "Classic, seed 3, depth 1\n");
    assert_contains(ascii, "|..");
    assert_int_equal(count_lines(ascii), 1 + 25);
    setenv("LC_ALL", "C.UTF-8", 1);
    assert_contains(MAP("--seed", "3").out, "║··");
    assert_string_equal(MAP("--seed", "3", "--ascii").out, ascii);
}

TEST(things_are_drawn_and_named_on_request)
{
    const char *path = write_plan(test_folder(), "a.plan", KEEP_PLAN);
    const char *picture = MAP("--plan", path, "--things", "--ascii").out;
    static const char *const parts[] = {"o   12,6  boss Old Tusk: ogre, with jade key\n", "reward: +1 mace",
                                        "lock: jade", "j     x3  monster of a pack: jackal", "trap: rust"};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        assert_contains(picture, parts[i]);
    assert_true(strchr(picture, '@') < strstr(picture, "\n@ "));
    assert_lacks(MAP("--plan", path).out, "@");

    const char *json = MAP("--plan", path, "--things", "--json").out;
    assert_contains(json, "{\"x\":12,\"y\":6,\"category\":\"boss\",\"name\":\"boss Old Tusk");
    assert_contains(json, "\\\"\\\""); /* Grass. */
    assert_true(strchr(json, '@') > strstr(json, "\"things\""));
}

TEST(a_depths_other_plans_can_be_asked_for)
{
    const char *path = write_plan(test_folder(), "a.plan", KEEP_PLAN);
    assert_contains(MAP("--plan", path, "--depth", "2", "--climbing").out, "Flight, seed 1, depth 2, climbing\n");
    assert_contains(MAP("--plan", path, "--only", "flight").out, "Flight, seed 1, depth 2");
    const char *cellars = MAP("--plan", path, "--only", "Cellar", "--count", "9").out;
    assert_int_equal(count_lines(cellars), 9 * (1 + 25));
    assert_lacks(cellars, "Keep");
    assert_contains(MAP("--plan", path, "--only", "Cellar", "--depth", "1").errors, "no plan for that depth");
    assert_contains(MAP("--plan", path, "--depth", "4").errors, "ends at depth 3");
    assert_string_equal(MAP("--c", "2").out, MAP("--count", "2").out);
}

static void assert_refused(struct map_result result, int status, const char *cause)
{
    assert_contains(result.errors, cause);
    assert_int_equal(result.status, status);
    assert_int_equal(count_lines(result.errors), 1);
    assert_string_equal(result.out, "");
}

TEST(each_wrong_argument_gets_one_clear_line)
{
    assert_refused(MAP("--json", "--colour"), 2, "no option \"--colour\"");
    assert_refused(MAP("-xy"), 2, "no option \"-xy\"");
    assert_refused(MAP("--seed"), 2, "\"--seed\" needs a value");
    assert_refused(MAP("--seed", "-1"), 2, "--seed takes a number from 0");
    assert_refused(MAP("--depth", "0"), 2, "--depth takes a number from 1 to 26, not \"0\"");
    assert_refused(MAP("--depth", "27"), 2, "not \"27\"");
    assert_refused(MAP("--count", "1\n\033"), 2, "not \"1\ufffd\ufffd\"");
    assert_refused(MAP("--seed", "18446744073709551615", "--count", "2"), 2, "past the last seed");
    assert_refused(MAP("keep.plan"), 2, "\"keep.plan\" is not an option");
    assert_refused(MAP("--dungeon", "classic", "--plan", "x"), 2, "not both");
    assert_refused(MAP("--dungeon", "moria"), 1, "no built-in dungeon is called \"moria\"");
    assert_refused(MAP("--plan", test_format("%s/none", test_folder())), 1, "none: No such file");
    assert_refused(MAP("--plan", test_folder()), 1, "Is a directory");
    assert_refused(MAP("--plan", write_plan(test_folder(), "bad.plan", "plan p\nsize 1x1\n")), 1, "bad.plan:2: ");
}

TEST(help_and_version_succeed)
{
    assert_contains(MAP("--help").out, "Usage: yendord map");
    assert_int_equal(MAP("--help").status, 0);
    assert_string_equal(MAP("--version").out, "yendord " YENDOR_VERSION "\n");
}

TEST(output_that_cannot_be_written_is_a_failure)
{
    char too_small[100], complaint[100] = "";
    FILE *out = fmemopen(too_small, sizeof too_small, "w"), *errors = fmemopen(complaint, sizeof complaint, "w");
    assert_int_equal(map_command_to(out, errors, 1, (char *[]){test_format("map"), NULL}), 1);
    fclose(out);
    fclose(errors);
    assert_contains(complaint, "cannot write");
}

/* A whole level is shown with its things, which change with the rules. The rest are part of what --steps prints. */
static const char *picture_for(const char *path, const char *shown)
{
    const char *heading = test_format("%.*s", (int)strcspn(shown, "\n"), shown), *depth = strstr(heading, ", depth ");
    if (depth && !strstr(heading, ", step "))
        return MAP("--plan", path, "--things", "--depth", depth + strlen(", depth ")).out;
    struct map_result result = MAP("--plan", path, "--steps");
    assert_contains(result.status == 0 ? result.out : result.errors, shown);
    return shown;
}

/* Each "text" block of the guide is what the "plan" block before it prints. YENDOR_REGENERATE=1 redraws whole levels.
 */
TEST(the_guide_shows_what_its_plans_build)
{
    static const char guide[] = YENDOR_SOURCE_DIR "/docs/plans.md";
    setenv("LC_ALL", "C.UTF-8", 1);
    const char *path = "", *wanted = "", *rest = test_read_file(guide);
    int pictures = 0;
    for (const char *block; (block = strstr(rest, "\n```"));) {
        const char *start = strchr(block + 1, '\n') + 1, *end = strstr(start, "```\n");
        REQUIRE(end);
        const char *body = test_format("%.*s", (int)(end - start), start);
        if (strncmp(block, "\n```plan", strlen("\n```plan")) == 0) {
            path = write_plan(test_folder(), "keep.plan", body);
            if (!strstr(body, "rond")) /* The example of a mistake. */
                assert_string_equal(MAP("--plan", path).errors, "");
        } else if (strncmp(block, "\n```text", strlen("\n```text")) == 0) {
            body = picture_for(path, body);
            pictures++;
        }
        wanted = test_format("%s%.*s%s`", wanted, (int)(start - rest), rest, body);
        rest = end + 1;
    }
    wanted = test_format("%s%s", wanted, rest);
    if (getenv("YENDOR_REGENERATE"))
        test_write_file(guide, wanted);
    if (strcmp(test_read_file(guide), wanted) != 0)
        FAIL("docs/plans.md has old pictures; redraw them with YENDOR_REGENERATE=1");
    assert_true(pictures >= 6);
}
