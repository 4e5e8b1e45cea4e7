/* The settings file: how it is read, and where a rebound key holds. */
#include <sys/stat.h>

#include "client/settings.h"
#include "common/memory.h"
#include "tests/client/stage.h"
#include "tests/support/test.h"

static struct chord key_of(const char *name)
{
    struct chord key;
    REQUIRE(chord_take(&(struct bytes){name, strlen(name)}, &key));
    return key;
}

TEST(any_key_can_be_bound_however_the_file_was_saved)
{
    static const char *const bound[][2] = {{"o", "x"}, {"=", "#"}, {";", "l"},           {"#", "="},
                                           {" ", "."}, {"é", "<"}, {"<ctrl-f>", "<up>"}, {"\"", "'"}};
    const char *text =
        "\xef\xbb\xbf# Mine\r\n#======\r\n# w = k\r\n\r\no=\u00a0x\r\n= = # # why\r\n  ; = l\r\n# = =\r\n"
        "<space>\t=\t\".\"\r\né = <\r\n<ctrl-f> = <up> ; north\r\n\" = '\r\nMouse = Off";
    struct settings settings = {0};
    struct problem problem;
    if (!settings_parse(&settings, "f", bytes_of(text), &problem))
        FAIL("%s", problem.text);
    assert_true(settings.no_mouse);
    assert_int_equal(settings.binding_count, COUNT_OF(bound));
    for (size_t i = 0; i < COUNT_OF(bound); i++)
        assert_true(chord_equal(settings_binding(&settings, key_of(bound[i][0]))->sent, key_of(bound[i][1])));
}

TEST(a_mistake_names_its_line_and_its_cause)
{
    static const char *const mistakes[][2] = {
        {"a x", "neither NAME = VALUE"},
        {"a =", "nothing comes after"},
        {"a = explore", "'explore' is not one key"},
        {"a = <click-1,1>", "is not one key"},
        {"mose = no", "'mose' is neither mouse nor one key"},
        {"mouse = maybe", "yes or no, not 'maybe'"},
        {"bind a = x", "one word goes before"},
        {"a = x y", "one word goes after"},
        {"o = s", "already bound, on line 1"},
        {"<ctrl-c> = x", "cannot be rebound"},
        {"<ctrl-i> = x", "cannot be rebound"},
        {"<alt-a> = x", "cannot be rebound"},
    };
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        struct problem problem;
        const char *text = test_format("o = x\n\n%s\n", mistakes[i][0]);
        assert_false(settings_parse(&(struct settings){0}, "f", bytes_of(text), &problem));
        assert_contains(problem.text, "f:3: ");
        assert_contains(problem.text, mistakes[i][1]);
    }
}

/* Returns the variable that leads to it. */
static const char *write_settings(const char *text)
{
    const char *folder = test_folder();
    mkdir(test_format("%s/yendor", folder), 0700);
    test_write_file(test_format("%s/yendor/yendor.conf", folder), text);
    return test_format("XDG_CONFIG_HOME=%s", folder);
}

static struct tty *play(struct stage *stage, const char *settings)
{
    sample_facts(&stage->screen);
    struct tty *tty = tty_start(ARGS(write_settings(settings), (YENDOR), stage->address, "--play"));
    stage_play(stage, tty);
    return tty;
}

static void answer_ping(struct stage *stage)
{
    stage_expect(stage, REQUEST_PING);
    stage_show(stage);
    stage_ok(stage, NULL, NULL);
}

TEST(a_key_is_rebound_as_a_command_but_not_as_text_even_when_typed_ahead)
{
    struct stage *stage = stage_new();
    struct tty *tty = play(stage, "o = x\nmouse = no\n");
    assert_false(emulator_reports_mouse(tty->emulator));
    tty_type(tty, "ocok");
    stage_expect_key(stage, "x");
    stage_expect_key(stage, "c");
    screen_set_prompt(&stage->screen, "Call it:");
    answer_ping(stage);
    stage_expect_key(stage, "o");
    stage_expect_key(stage, "k");

    screen_set_prompt(&stage->screen, NULL);
    stage_overlay(stage, &(struct overlay_change){OVERLAY_PROMPT, .prompt = "Say:"});
    tty_type(tty, "o");
    answer_ping(stage);
    stage_expect_key(stage, "o");

    stage_overlay(stage, &(struct overlay_change){OVERLAY_PROMPT});
    screen_set_panel(&stage->screen, panel_new("Pack"));
    tty_type(tty, "o");
    answer_ping(stage);
    stage_expect_key(stage, "o");
}

TEST(a_key_is_rebound_as_a_direction_unless_the_prompt_has_a_use_for_it)
{
    struct stage *stage = stage_new();
    struct tty *tty = play(stage, "w = k\n<tab> = i\n");
    struct choices choices = {0};
    choices_add(&choices, (struct chord){CHORD_CLICK}, 0, "Aim");
    choices_add(&choices, (struct chord){CHORD_TAB}, 0, "Another");
    screen_set_facts(&stage->screen, FACT_CHOICES, choices.rows, choices.count);
    screen_set_prompt(&stage->screen, "Which way?");
    stage_show(stage);
    tty_await(tty, "Which way?");
    tty_type(tty, "w\t");
    stage_expect_key(stage, "k");
    answer_ping(stage);
    stage_expect_key(stage, "<tab>");
}

TEST(a_held_key_does_not_wait_for_the_server_and_the_hint_shows_it)
{
    struct stage *stage = stage_new();
    struct tty *tty = play(stage, "o = x\n");
    tty_resize(tty, 130, 40);
    tty_await(tty, "o Explore");
    tty_type(tty, "ooooo");
    stage_expect_key(stage, "x");
    answer_ping(stage);
    for (int i = 0; i < 4; i++)
        stage_expect_key(stage, "x");
}

TEST(a_wrong_file_stops_the_client_but_a_gateway_reads_none)
{
    struct stage *stage = stage_new();
    const char *variable = write_settings("\nwrong\n");
    struct tty *tty = tty_start(ARGS(variable, (YENDOR), stage->address));
    assert_int_equal(tty_wait(tty), 1);
    assert_contains(buffer_text(&tty->output), "yendor.conf:2: this line is neither");

    tty = tty_start(ARGS(variable, "SSH_CLIENT=127.0.0.1 1 2", "SSH_ORIGINAL_COMMAND=no-mouse", (YENDOR), "--gateway",
                         stage->address));
    stage_greet(stage, "password");
    stage_open(stage, REQUEST_LOBBY, VIEW_LOBBY);
    tty_await(tty, "Hungry");
    assert_false(emulator_reports_mouse(tty->emulator));
}
