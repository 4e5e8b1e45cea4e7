/* The real client with the real server: on a port, and as the user's private one. */
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/memory.h"
#include "tests/client/stage.h"
#include "tests/support/peer.h"
#include "tests/support/server.h"
#include "tests/support/test.h"

#define CONTROL_C "\003"
#define QUIT_PROMPT "(y/n"

static struct tty *start_game(const struct server *server)
{
    struct tty *tty = tty_start(ARGS((YENDOR), test_format("ada@%s", server->address), "--play", "--seed", "1"));
    tty_await(tty, "Exp:");
    return tty;
}

/* Waits until the terminal shows what a spectator's Screen has around the hero, with the cursor on the hero. */
static void await_same_surroundings(struct tty *tty, const struct screen *screen)
{
    for (bool same = false; !same; same ? (void)0 : tty_read(tty, "the hero's surroundings")) {
        struct point cursor = tty_await_cursor_on(tty, '@');
        same = cursor.x == screen->focus.x;
        for (enum direction way = NORTH; same && way < DIRECTION_COUNT; way++)
            same = emulator_cell(tty->emulator, point_step(cursor, way)).code_point ==
                   glyph_code_point(display_map_get(&screen->map, point_step(screen->focus, way)));
    }
}

static void press_and_watch(struct tty *tty, struct peer *spectator, const char *bytes)
{
    uint32_t step = spectator->screen.step;
    tty_type(tty, bytes);
    while (spectator->screen.step == step)
        peer_await(spectator, REPLY_FRAME);
    await_same_surroundings(tty, &spectator->screen);
}

TEST(it_walks_is_resized_and_leaves_with_the_terminal_restored)
{
    struct server *server = server_start(NULL);
    struct tty *tty = start_game(server);
    struct peer *spectator = peer_watching(server->address, "ada");
    static const char *const walk[] = {"h", "\033OC", "l", "\033OD"};
    int moves = 0;
    for (size_t i = 0; i < COUNT_OF(walk); i++) {
        struct point before = spectator->screen.focus;
        press_and_watch(tty, spectator, walk[i]);
        moves += !point_equal(before, spectator->screen.focus);
    }
    assert_true(moves >= 2);

    tty_resize(tty, 40, 12);
    tty_await(tty, " Hp:1");
    tty_await_cursor_on(tty, '@');
    tty_resize(tty, 1, 1);
    tty_await_cursor_on(tty, '@');
    tty_resize(tty, 80, 24);
    tty_await(tty, "Exp: ");
    press_and_watch(tty, spectator, "s");

    tty_type(tty, CONTROL_C);
    assert_int_equal(tty_wait(tty), 0);
    assert_tty_restored(tty);
    assert_contains(tty_text(tty), test_format("To continue it: yendor ada@%s --play", server->address));
    assert_int_equal(peer_playing(server->address, "ada", NULL)->screen.step, spectator->screen.step);
}

TEST(a_killed_server_comes_back_with_the_prompt_still_open)
{
    struct server *server = server_start(NULL);
    struct tty *tty = start_game(server);
    tty_type(tty, "ssQ");
    tty_await(tty, QUIT_PROMPT);
    server_kill(server);
    tty_await(tty, "Reconnecting; Ctrl-C leaves. (connection refused)");
    server_restart(server);
    tty_await_gone(tty, "Reconnecting");
    struct peer *spectator = peer_watching(server->address, "ada");
    assert_int_equal(spectator->screen.step, 3);
    assert_contains(tty_text(tty), QUIT_PROMPT);

    tty_type(tty, "y\r");
    assert_int_equal(tty_wait(tty), 0);
    assert_contains(tty_text(tty), "You quit");
    assert_contains(tty_text(tty), "Seed: 1.");
}

TEST(a_client_that_is_replaced_says_so_and_stays_away)
{
    struct server *server = server_start(NULL);
    struct tty *tty = start_game(server);
    struct peer *usurper = peer_playing(server->address, "ada", NULL);
    assert_int_equal(tty_wait(tty), 1);
    assert_tty_restored(tty);
    assert_contains(tty_text(tty), "somewhere else");
    peer_press(usurper, "s");
}

TEST(a_long_script_gives_the_screen_that_any_client_gets)
{
    struct server *server = server_start(NULL);
    struct buffer keys = {0};
    for (int i = 0; i < 600; i++)
        buffer_printf(&keys, "%s", i % 100 ? "?<escape>" : "h");
    const char *script = test_format("%s", buffer_text(&keys));
    buffer_free(&keys);

    struct peer *peer = peer_playing(server->address, "bo", REQUEST(PLAY, .play.seed = number_of(5)));
    peer_press(peer, script);
    peer_close(peer);
    struct run_result result = process_run(CLIENT_ARGS((YENDOR), server->address, "--seed", "5", "--keys", script));
    assert_int_equal(result.status, 0);
    assert_string_equal(strchr(result.output, '@'), strchr(screen_printed(&peer->screen), '@'));
    assert_int_equal(peer_playing(server->address, "tester", NULL)->screen.step, peer->screen.step);

    struct run_result list = process_run(CLIENT_ARGS((YENDOR), server->address, "--list"));
    assert_contains(list.output, "Player");
    assert_contains(list.output, "\ntester ");
    assert_one_error(process_run(CLIENT_ARGS((YENDOR), server->address, "--watch", "cy", "--keys", "")), 1, "cy");
}

/* A private server ends by itself, and holds this lock until it has. */
static void await_private_servers_end(void *data_home)
{
    int lock = open(test_format("%s/yendor/yendor.lock", (const char *)data_home), O_RDONLY | O_CLOEXEC);
    REQUIRE(lock >= 0 && flock(lock, LOCK_EX) == 0);
    close(lock);
}

/* Returns the setting for the environment. */
static const char *solo_home(const char *below)
{
    char *home = test_format("%s/%s", test_folder(), below);
    test_defer(await_private_servers_end, home);
    return test_format("XDG_DATA_HOME=%s", home);
}

TEST(alone_it_starts_a_server_that_a_second_terminal_can_watch)
{
    const char *home = solo_home("share");
    struct tty *player = tty_start(ARGS(home, "USER=4.ada lovelace", (YENDOR)));
    tty_await(player, "Exp:");
    struct tty *spectator = tty_start(ARGS(home, (YENDOR), "--watch", "adalovelace"));
    tty_await(spectator, "Exp:");
    tty_type(player, "Q");
    tty_await(spectator, QUIT_PROMPT);
    tty_type(spectator, CONTROL_C);
    assert_int_equal(tty_wait(spectator), 0);
    tty_type(player, CONTROL_C);
    assert_int_equal(tty_wait(player), 0);
    assert_contains(tty_text(player), "To continue it: yendor\n");

    /* At once, while that server may still be on its way out. */
    struct run_result again = process_run(ARGS(home, (YENDOR), "adalovelace@", "--seed", "2", "--keys", ""));
    assert_contains(again.output, QUIT_PROMPT);
    assert_contains(again.errors, "add --new");
}

TEST(there_are_scores_to_show_before_the_first_game)
{
    struct run_result result = process_run(ARGS(solo_home("share"), "USER=ada", (YENDOR), "--scores"));
    assert_string_equal(result.output,
                        "There are no ranked games yet in the usual dungeon; --dungeon NAME shows another's.\n\n"
                        "The latest games of ada:\nNone has ended yet.\n");
    assert_int_equal(result.status, 0);
}

TEST(the_smallest_terminal_shows_how_to_get_help_in_the_lobby)
{
    struct tty *tty = tty_start(ARGS((YENDOR), server_start(NULL)->address));
    tty_await(tty, "Y E N D O R");
    tty_resize(tty, 40, 12);
    tty_await_gone(tty, "watching");
    tty_await(tty, "? Help  q Quit");
    tty_await(tty, "p Play");
    tty_type(tty, "q");
    assert_int_equal(tty_wait(tty), 0);
}

TEST(the_way_back_is_the_command_that_was_typed)
{
    struct tty *tty =
        tty_start(ARGS(solo_home("share"), "/bin/bash", "-c", "exec -a deploy/quickstart \"$0\"", (YENDOR)));
    tty_await(tty, "Exp:");
    tty_type(tty, CONTROL_C);
    assert_int_equal(tty_wait(tty), 0);
    assert_contains(tty_text(tty), "To continue it: deploy/quickstart\n");
}

TEST(clients_that_start_together_share_one_server_even_in_a_deep_folder)
{
    const char *home = solo_home(test_format("%0120d", 0));
    enum { CLIENTS = 3 };
    struct process *clients[CLIENTS];
    for (size_t i = 0; i < CLIENTS; i++)
        clients[i] = process_start(ARGS(home, (YENDOR), test_format("player%zu@", i), "--keys", "s"));
    for (size_t i = 0; i < CLIENTS; i++) {
        struct run_result result = finish(clients[i]);
        assert_string_equal(result.errors, "");
        assert_contains(result.output, "Hp:");
    }
}

TEST(a_private_server_that_cannot_start_is_quoted)
{
    const char *home = test_folder();
    REQUIRE(mkdir(test_format("%s/yendor", home), 0700) == 0);
    test_write_file(test_format("%s/yendor/yendor.db", home), "These are my notes, and no database.\n");
    struct run_result result = process_run(ARGS(test_format("XDG_DATA_HOME=%s", home), (YENDOR), "--keys", ""));
    assert_one_error(result, 1, "your private server did not start");
    assert_contains(result.errors, home);
}
