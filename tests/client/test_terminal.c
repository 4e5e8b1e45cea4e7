/* The real client on a pty, against a server that the test plays. */
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "common/memory.h"
#include "common/utf8.h"
#include "tests/client/stage.h"
#include "tests/support/test.h"

#define CONTROL_C "\003"

/* `setting` is NAME=VALUE, for the environment. */
static struct tty *play_with(struct stage *stage, const char *setting)
{
    struct tty *tty = tty_start(ARGS(setting, (YENDOR), stage->address, "--play"));
    stage_play(stage, tty);
    return tty;
}

static struct tty *play(struct stage *stage)
{
    return play_with(stage, "TERM=xterm-256color");
}

static void leave(struct stage *stage, struct tty *tty)
{
    tty_type(tty, CONTROL_C);
    stage_expect(stage, REQUEST_PING);
    stage_ok(stage, NULL, NULL);
    stage_drop(stage);
    assert_int_equal(tty_wait(tty), 0);
    assert_tty_restored(tty);
}

static struct emulated_cell hero_cell(struct tty *tty)
{
    return emulator_cell(tty->emulator, tty_await_cursor_on(tty, '@'));
}

TEST(keys_arrive_the_same_under_every_terminal_type)
{
    static const char *const types[] = {"xterm", "tmux-256color", "screen", "linux", "vt100", "no-such-terminal", ""};
    static const char *const keys[][2] = {
        {"h", "h"},           {"\033OA", "<up>"},          {"\033[D", "<left>"},           {"\033[1~", "<home>"},
        {"\033OF", "<end>"},  {"\033[5~", "<pageup>"},     {"\033Os", "<pagedown>"},       {"\033[G", "<center>"},
        {"\r", "<enter>"},    {"\177", "<backspace>"},     {"\010", "<ctrl-h>"},           {"\023", "<ctrl-s>"},
        {"\033", "<escape>"}, {"\033[15;2~\033[[Aq", "q"}, {"\033[1;2C", "<shift-right>"},
    };
    for (size_t type = 0; type < COUNT_OF(types); type++) {
        struct stage *stage = stage_new();
        struct tty *tty = play_with(stage, test_format("TERM=%s", types[type]));
        tty_await(tty, "║·@····╬▒▒");
        for (size_t i = 0; i < COUNT_OF(keys); i++) {
            tty_type(tty, keys[i][0]);
            stage_expect_key(stage, keys[i][1]);
        }
        leave(stage, tty);
    }
}

TEST(either_backspace_edits_a_prompt_and_each_key_tells_the_step_on_the_screen)
{
    struct stage *stage = stage_new();
    struct tty *tty = play(stage);
    stage->screen.step = 41;
    screen_set_prompt(&stage->screen, "Call it: ab");
    stage_show(stage);
    tty_await(tty, "Call it: ab");
    tty_type(tty, "\010\177");
    stage_expect_key(stage, "<backspace>");
    stage_expect_key(stage, "<backspace>");
    assert_int_equal(stage->request.key.seen.value, 41);

    stage_refuse(stage, ERROR_UNAVAILABLE, "The disk is full.");
    tty_await(tty, "The disk is full.");
    tty_type(tty, "x");
    stage_expect_key(stage, "x");
    tty_await_gone(tty, "The disk is full.");
}

TEST(page_keys_scroll_a_long_panel_and_control_l_redraws_without_reaching_the_server)
{
    struct stage *stage = stage_new();
    struct tty *tty = play(stage);
    struct panel *panel = panel_new("Help");
    for (int i = 1; i <= 30; i++)
        panel_line(panel, STYLE_TEXT, "line %d.", i);
    screen_set_panel(&stage->screen, panel);
    stage_show(stage);
    tty_await(tty, "PgDn");
    tty_type(tty, "\033[6~");
    tty_await(tty, "line 30.");
    tty_await(tty, "PgUp");

    emulator_feed(tty->emulator, bytes_of("\033[Hnoise"));
    tty_type(tty, "\014z");
    tty_await_gone(tty, "noise");
    stage_expect_key(stage, "z");
}

TEST(it_falls_back_to_ascii_outside_a_utf8_locale)
{
    struct tty *tty = play_with(stage_new(), "LANG=C");
    tty_await(tty, "|.@....+##");
    assert_int_equal(utf8_length(buffer_bytes(&tty->output)), tty->output.size);
    tty_await(play_with(stage_new(), "LANG=xx_YY.UTF-8"), "║·@····╬▒▒");
}

TEST(a_cjk_locale_gets_an_ascii_map_and_keeps_its_text)
{
    tty_await(play_with(stage_new(), "LC_ALL=zh_TW.utf8"), "|.@....+##");
    tty_await(play_with(stage_new(), "LC_CTYPE=ko_KR.UTF-8"), "|.@....+##");
    tty_await(play_with(stage_new(), "LANG=kok_IN.UTF-8"), "║·@····╬▒▒");

    struct stage *stage = stage_new();
    struct tty *tty = play_with(stage, "LC_ALL=ja_JP.UTF-8");
    tty_await(tty, "|.@....+##");
    overlay_encode(&stage->out, &(struct overlay_change){.speaker = "ada", .chat = "日本"});
    stage_flush(stage);
    tty_await(tty, "<ada> 日");
}

TEST(colours_follow_what_the_terminal_has_and_the_user_wants)
{
    assert_int_equal(hero_cell(play(stage_new())).foreground, COLOUR_YELLOW);
    struct emulated_cell in_eight = hero_cell(play_with(stage_new(), "TERM=linux"));
    assert_true(in_eight.foreground == COLOUR_BROWN && in_eight.bold);
    assert_int_equal(hero_cell(play_with(stage_new(), "NO_COLOR=1")).foreground, COLOUR_DEFAULT);
    assert_int_equal(hero_cell(play_with(stage_new(), "TERM=vt100")).foreground, COLOUR_DEFAULT);
}

TEST(a_terminal_that_cannot_draw_is_told_so)
{
    struct stage *stage = stage_new();
    struct tty *tty = tty_start(ARGS("TERM=dumb", (YENDOR), stage->address, "--play"));
    assert_int_equal(tty_wait(tty), 1);
    assert_contains(tty_text(tty), "cannot move its cursor");
    assert_tty_restored(tty);
}

TEST(control_z_gives_the_terminal_back_until_it_is_continued)
{
    struct stage *stage = stage_new();
    struct tty *tty = play(stage);
    tty_type(tty, "\032");
    tty_await_stop(tty);
    assert_tty_restored(tty);
    tty_continue(tty);
    tty_await(tty, "Hungry");
    tty_type(tty, "j");
    stage_expect_key(stage, "j");
    leave(stage, tty);
    assert_contains(tty_text(tty), "Your game is saved.");
}

TEST(a_signal_or_a_crash_restores_the_terminal)
{
    static const int signals[] = {SIGTERM, SIGHUP, SIGABRT};
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        struct stage *stage = stage_new();
        struct tty *tty = play(stage);
        prlimit(tty->pid, RLIMIT_CORE, &(struct rlimit){0}, NULL);
        kill(tty->pid, signals[i]);
        assert_int_equal(tty_wait(tty), 128 + signals[i]);
        assert_tty_restored(tty);
    }
}

TEST(a_hang_up_ends_it)
{
    struct tty *tty = play(stage_new());
    tty_hang_up(tty);
    assert_int_equal(tty_wait(tty), 128 + SIGHUP);
}

TEST(the_outcome_is_printed_on_leaving)
{
    struct stage *stage = stage_new();
    struct tty *tty = play(stage);
    screen_set_ending(&stage->screen, &(struct ending){OUTCOME_DIED, "killed by a bat", 120, true, UINT64_MAX});
    stage_show(stage);
    stage_bye(stage, BYE_LEFT, "Farewell.");
    assert_int_equal(tty_wait(tty), 0);
    assert_contains(tty_text(tty), "You died: killed by a bat. Score: 120. Seed: 18446744073709551615.\n");
}

TEST(a_silent_link_is_pinged_then_replaced_and_keys_meanwhile_are_dropped)
{
    struct stage *stage = stage_new();
    struct tty *tty = tty_start(ARGS((YENDOR), stage->address, "--play", "--timeout", "2"));
    stage_play(stage, tty);
    stage_overlay(stage, &(struct overlay_change){OVERLAY_NOTICE, "1 watching"});
    stage_expect(stage, REQUEST_PING);
    tty_await(tty, "Reconnecting");

    emulator_feed(tty->emulator, bytes_of("\033[Hnoise"));
    tty_type(tty, "dropped\014");
    tty_await_gone(tty, "noise");
    tty_await(tty, "Reconnecting");
    stage_admit(stage);
    stage_open(stage, REQUEST_PLAY, VIEW_PLAY);
    assert_true(stage->request.play.game.given && stage->request.play.game.value == 7);
    tty_await_gone(tty, "Reconnecting");
    tty_type(tty, "k");
    stage_expect_key(stage, "k");
    assert_lacks(tty_text(tty), "watching");
}

TEST(a_game_that_ended_while_offline_is_told_of_and_no_new_one_starts)
{
    struct stage *stage = stage_new();
    struct tty *tty = play(stage);
    stage_bye(stage, BYE_SHUTDOWN, "The server is stopping.");
    stage_admit(stage);
    stage_expect(stage, REQUEST_PLAY);
    stage_refuse(stage, ERROR_NOT_FOUND, "That game is over: killed by a bat.");
    assert_int_equal(tty_wait(tty), 1);
    assert_contains(tty_text(tty), "killed by a bat");
    assert_lacks(tty_text(tty), "saved");
}

TEST(a_spectator_comes_back_and_waits_for_the_player)
{
    struct stage *stage = stage_new();
    struct tty *tty = tty_start(ARGS((YENDOR), stage->address, "--watch", "bo"));
    stage_greet(stage, "password");
    stage_open(stage, REQUEST_WATCH, VIEW_WATCH);
    tty_await(tty, "Hungry");

    stage_greet(stage, "password");
    assert_true(bytes_equal(stage_expect(stage, REQUEST_WATCH)->watch.name, bytes_of("ada")));
    stage_refuse(stage, ERROR_NOT_FOUND, "ada is not playing.");
    tty_await(tty, "Waiting for ada");
    stage_open(stage, REQUEST_WATCH, VIEW_WATCH);
    tty_await_gone(tty, "Waiting for ada");

    stage_bye(stage, BYE_KICKED, "The host has sent you away.");
    assert_int_equal(tty_wait(tty), 1);
    assert_contains(tty_text(tty), "yendor: The host has sent you away.");
}

TEST(a_view_reached_from_the_lobby_leads_back_there_even_on_a_new_link)
{
    struct stage *stage = stage_new();
    struct tty *tty = tty_start(ARGS((YENDOR), stage->address));
    stage_greet(stage, "password");
    stage_open(stage, REQUEST_LOBBY, VIEW_LOBBY);
    stage_change_view(stage, VIEW_REPLAY);

    stage_greet(stage, "password");
    stage_open(stage, REQUEST_LOBBY, VIEW_LOBBY);
    stage_open(stage, REQUEST_REPLAY, VIEW_REPLAY);
    assert_int_equal(stage->request.replay.game.value, 7);
    stage_overlay(stage, &(struct overlay_change){.speaker = "bo", .chat = "well played"});
    tty_await(tty, "<bo> well played");
    stage_change_view(stage, VIEW_PLAY);
    stage_change_view(stage, VIEW_REPLAY);
    tty_await_gone(tty, "well played");

    stage_greet(stage, "password");
    stage_open(stage, REQUEST_LOBBY, VIEW_LOBBY);
    stage_expect(stage, REQUEST_REPLAY);
    stage_refuse(stage, ERROR_NOT_FOUND, "That recording is gone.");
    tty_await(tty, "That recording is gone.");
    tty_type(tty, "q");
    stage_expect_key(stage, "q");
}

TEST(an_ask_is_answered_by_the_client_and_no_secret_travels_as_keys)
{
    struct stage *stage = stage_new();
    struct tty *tty = tty_start(ARGS((YENDOR), stage->address));
    stage_greet(stage, "password");
    stage_open(stage, REQUEST_LOBBY, VIEW_LOBBY);
    stage_overlay(stage, &(struct overlay_change){.ask = ASK_LOGIN});
    tty_await(tty, "Name: tester");
    tty_type(tty, "\033");
    tty_await_gone(tty, "Name:");

    stage_overlay(stage, &(struct overlay_change){.ask = ASK_REGISTER});
    tty_await(tty, "Name:");
    tty_type(tty, "9\r");
    tty_await(tty, "starts with a letter");
    tty_type(tty, "\177ada\r");
    stage_expect(stage, REQUEST_LOGIN);
    stage_refuse(stage, ERROR_NOT_FOUND, "No such player.");
    assert_true(stage_expect(stage, REQUEST_LOGIN)->login.is_new);
    stage_refuse(stage, ERROR_INVALID, "Registering needs a password.");
    tty_await(tty, "New password:");
    tty_type(tty, "sésamx\010e\rsésame\r");
    const struct request *request = stage_expect(stage, REQUEST_LOGIN);
    assert_true(request->login.is_new && bytes_equal(request->login.password, bytes_of("sésame")));
    stage_ok(stage, "token", "t1");

    stage_overlay(stage, &(struct overlay_change){.ask = ASK_PASSWORD});
    tty_await(tty, "Present password:");
    tty_type(tty, "sésame\rnext\rnext\r");
    assert_true(bytes_equal(stage_expect(stage, REQUEST_ACCOUNT)->account.new_password, bytes_of("next")));
    stage_ok(stage, "token", "t2");
    tty_await(tty, "Your password is changed.");
    assert_null(memmem(tty->output.data, tty->output.size, "sésam", strlen("sésam")));

    stage_greet(stage, "password");
    assert_true(bytes_equal(stage_expect(stage, REQUEST_LOGIN)->login.token, bytes_of("t2")));
}

TEST(a_gateway_names_its_visitor_cannot_be_suspended_and_writes_nothing)
{
    struct stage *stage = stage_new();
    const char *home = test_folder();
    struct tty *tty = tty_start(ARGS(test_format("XDG_DATA_HOME=%s", home), "SSH_CLIENT=192.0.2.7 50000 22",
                                     "SSH_ORIGINAL_COMMAND=play", "LANG=", (YENDOR), "--gateway", stage->address));
    stage_accept(stage);
    assert_true(bytes_equal(stage_expect(stage, REQUEST_HELLO)->hello.peer, bytes_of("192.0.2.7")));
    stage_ok(stage, "auth", "password");
    tty_await(tty, "Name:");
    tty_type(tty, "ada\r");
    stage_expect(stage, REQUEST_LOGIN);
    stage_refuse(stage, ERROR_DENIED, "That needs the password.");
    tty_await(tty, "Password:");
    tty_type(tty, "sesame\r");
    stage_expect(stage, REQUEST_LOGIN);
    stage_ok(stage, "token", "t1");
    stage_open(stage, REQUEST_PLAY, VIEW_PLAY);
    tty_await(tty, "|.@....+##");
    tty_type(tty, "\032j");
    stage_expect_key(stage, "j");

    stage_greet(stage, "password");
    assert_true(bytes_equal(stage_expect(stage, REQUEST_LOGIN)->login.token, bytes_of("t1")));
    assert_int_equal(access(test_format("%s/yendor", home), F_OK), -1);
}

TEST(a_servers_escape_sequences_never_reach_the_terminal)
{
    const char *attack = "a\033]0;owned\007\033[31;42m\302\2332J\342\200\256z";
    struct stage *stage = stage_new();
    struct tty *tty = play(stage);
    struct panel *panel = panel_new(attack);
    panel_line(panel, STYLE_TEXT, "%s", attack);
    struct status status = {0};
    status_add(&status, "\033[2J", STYLE_TEXT, "\033]0;owned\007");
    screen_set_status(&stage->screen, &status);
    screen_set_panel(&stage->screen, panel);
    screen_set_prompt(&stage->screen, attack);
    screen_add_message(&stage->screen, 0, STYLE_TEXT, attack);
    screen_set_ending(&stage->screen, &(struct ending){OUTCOME_DIED, "\033]0;owned\007"});
    display_map_write(&stage->screen.map, (struct point){0, 5}, STYLE_TEXT, attack);
    stage_show(stage);
    stage_overlay(stage, &(struct overlay_change){OVERLAY_NOTICE, attack, .speaker = "\033c", .chat = attack});
    tty_await(tty, "<�c>");

    put_array(&stage->out, 3);
    put_int(&stage->out, REPLY_BYE);
    put_text(&stage->out, "kicked");
    put_text(&stage->out, attack);
    stage_flush(stage);
    assert_int_equal(tty_wait(tty), 1);
    static const char *const forbidden[] = {"\033]", "\007", "\033[31;42m", "\302\233", "\342\200\256", "\033c"};
    for (size_t i = 0; i < COUNT_OF(forbidden); i++)
        assert_null(memmem(tty->output.data, tty->output.size, forbidden[i], strlen(forbidden[i])));
}

TEST(nonsense_in_a_game_ends_it_with_the_terminal_restored)
{
    struct stage *stage = stage_new();
    struct tty *tty = play(stage);
    buffer_printf(&stage->out, "\xdd\xff\xff\xff\xff");
    stage_flush(stage);
    assert_int_equal(tty_wait(tty), 1);
    assert_tty_restored(tty);
    assert_contains(tty_text(tty), "does not speak Yendor's protocol");
}

TEST(a_flood_of_costly_frames_does_not_shut_the_keyboard_out)
{
    struct stage *stage = stage_new();
    struct tty *tty = play(stage);
    screen_reset(&stage->screen, DISPLAY_MAP_MAX_WIDTH, DISPLAY_MAP_MAX_HEIGHT);
    frame_encode_keyframe(&stage->out, &stage->screen, &stage->view);
    const char *frame = memcpy(test_format("%*s", (int)stage->out.size, ""), stage->out.data, stage->out.size);
    for (size_t size = stage->out.size; stage->out.size < REPLY_MAX_BYTES;)
        buffer_add(&stage->out, frame, size);
    stage_flush(stage);
    tty_await_gone(tty, "Hungry");
    tty_type(tty, CONTROL_C);
    assert_int_equal(tty_wait(tty), 0);
}
