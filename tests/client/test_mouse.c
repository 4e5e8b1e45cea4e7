/* The real client on a pty: what clicks and the wheel send, and when the terminal is asked for them. */
#include <signal.h>
#include <sys/resource.h>

#include "common/memory.h"
#include "common/utf8.h"
#include "tests/client/stage.h"
#include "tests/support/test.h"

enum { LEFT = 0, RIGHT = 2, WHEEL_DOWN = 65 };

static struct tty *play(struct stage *stage)
{
    sample_facts(&stage->screen);
    struct tty *tty = tty_start(ARGS((YENDOR), stage->address, "--play"));
    stage_play(stage, tty);
    return tty;
}

/* Presses and releases a button over the start of that text. */
static void press_on(struct tty *tty, int button, const char *text)
{
    tty_await(tty, text);
    const char *screen = tty_text(tty), *found = strstr(screen, text), *line = screen;
    int row = 1;
    for (const char *end; (end = strchr(line, '\n')) && end < found; line = end + 1)
        row++;
    size_t column = 1 + utf8_length((struct bytes){line, (size_t)(found - line)});
    tty_type(tty, test_format("\033[<%d;%zu;%dM\033[<%d;%zu;%dm", button, column, row, button, column, row));
}

static void expect_nothing_sent(struct stage *stage, struct tty *tty)
{
    tty_type(tty, "z");
    stage_expect_key(stage, "z");
}

TEST(a_click_names_the_cell_of_the_map_wherever_that_is_drawn)
{
    struct stage *stage = stage_new();
    struct tty *tty = play(stage);
    press_on(tty, LEFT, "≡·║");
    stage_expect_key(stage, "<click-15,10>");
    tty_resize(tty, 160, 50);
    tty_await(tty, "Explore");
    press_on(tty, RIGHT, "≡·║");
    stage_expect_key(stage, "<inspect-15,10>");
}

TEST(the_sidebars_rows_and_keys_take_clicks)
{
    struct stage *stage = stage_new();
    struct tty *tty = play(stage);
    tty_resize(tty, 130, 40);
    press_on(tty, LEFT, "hobgoblin");
    stage_expect_key(stage, "<click-14,9>");
    press_on(tty, RIGHT, "stairs");
    stage_expect_key(stage, "<inspect-15,10>");
    press_on(tty, LEFT, "Fight");
    stage_expect_key(stage, "<tab>");
    press_on(tty, RIGHT, "Fight");
    press_on(tty, LEFT, "Food");
    expect_nothing_sent(stage, tty);
}

TEST(a_panel_scrolls_by_the_wheel_and_its_lines_send_their_keys)
{
    struct stage *stage = stage_new();
    struct tty *tty = play(stage);
    press_on(tty, WHEEL_DOWN, "@");
    expect_nothing_sent(stage, tty);

    struct panel *panel = panel_new("Pack");
    struct choices choices = {0};
    for (int i = 1; i <= 23; i++)
        panel_line(panel, STYLE_TEXT, "line %d.", i);
    choices_add(&choices, (struct chord){'w'}, 23, "the last");
    screen_set_panel(&stage->screen, panel);
    screen_set_facts(&stage->screen, FACT_CHOICES, choices.rows, choices.count);
    stage_show(stage);
    press_on(tty, LEFT, "line 2.");
    press_on(tty, WHEEL_DOWN, "line 2.");
    tty_await(tty, "PgUp");
    press_on(tty, LEFT, "line 23.");
    stage_expect_key(stage, "w");
}

TEST(a_spectator_has_none_of_the_players_keys_and_a_server_without_choices_gets_no_click)
{
    struct stage *stage = stage_new();
    struct tty *tty = play(stage);
    tty_resize(tty, 130, 40);
    tty_await(tty, "Explore");
    stage_change_view(stage, VIEW_WATCH);
    tty_await_gone(tty, "Explore");
    tty_await(tty, "hobgoblin");

    sample_screen(&stage->screen);
    stage_change_view(stage, VIEW_PLAY);
    tty_await_gone(tty, "hobgoblin");
    press_on(tty, LEFT, "≡·║");
    press_on(tty, RIGHT, "≡·║");
    expect_nothing_sent(stage, tty);
}

TEST(the_mouse_is_given_back_on_suspending_and_on_every_exit)
{
    static const int signals[] = {SIGTERM, SIGHUP};
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        struct tty *tty = play(stage_new());
        assert_true(emulator_reports_mouse(tty->emulator));
        tty_type(tty, "\032");
        tty_await_stop(tty);
        assert_tty_restored(tty);
        tty_continue(tty);
        while (!emulator_reports_mouse(tty->emulator))
            tty_read(tty, "the mouse to be asked for again");
        kill(tty->pid, signals[i]);
        tty_wait(tty);
        assert_tty_restored(tty);
    }
}

/* Sent to an idle client, so that the thread that draws is the one that takes it. */
TEST(the_mouse_is_given_back_on_a_crash)
{
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    struct tty *tty = play(stage_new());
    assert_true(emulator_reports_mouse(tty->emulator));
    kill(tty->pid, SIGSEGV);
    tty_wait(tty);
    assert_tty_restored(tty);
}

TEST(a_flag_or_a_terminal_without_one_leaves_the_mouse_alone)
{
    static const char *const ways[][2] = {{"TERM=xterm", "--no-mouse"}, {"TERM=vt100", "--utf8"}};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        struct stage *stage = stage_new();
        struct tty *tty = tty_start(ARGS(ways[i][0], (YENDOR), stage->address, "--play", ways[i][1]));
        stage_play(stage, tty);
        assert_false(emulator_reports_mouse(tty->emulator));
    }
}
