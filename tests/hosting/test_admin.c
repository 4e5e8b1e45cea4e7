#include <sys/stat.h>
#include <unistd.h>

#include "common/memory.h"
#include "store/saves.h"
#include "tests/hosting/hosting.h"
#include "tests/terminal/tty.h"

TEST(only_the_owner_can_open_the_socket)
{
    mode_t mask = umask(0);
    struct server *server = server_start(NULL);
    umask(mask);
    struct stat status;
    REQUIRE(stat(test_format("%s/admin.sock", server->data), &status) == 0);
    assert_int_equal(status.st_mode & 0777, 0600);
}

TEST(a_long_data_path_works_before_and_after_a_crash)
{
    struct server *server = server_start_in(test_format("%s/%0200d", test_folder(), 0), NULL);
    admin(server, ARGS("who"));
    server_kill(server);
    assert_contains(admin_fails(server, ARGS("who")), "no server is running");
    server_restart(server);
    admin(server, ARGS("who"));
    server_stop(server);
    assert_int_not_equal(access(test_format("%s/admin.sock", server->data), F_OK), 0);
}

TEST(the_server_is_found_by_its_file_or_in_the_usual_place)
{
    const char *home = test_folder(), *file = test_format("%s/conf", home);
    struct server *server = server_start_in(test_format("%s/yendord", home), NULL);
    test_write_file(file, test_format("data = %s\n", server->data));
    assert_int_equal(process_run(ARGS((YENDORD), "admin", "--config", file, "who")).status, 0);
    assert_int_equal(process_run(ARGS(test_format("XDG_DATA_HOME=%s", home), (YENDORD), "admin", "who")).status, 0);
}

TEST(wrong_orders_are_explained)
{
    struct server *server = server_start(NULL);
    assert_contains(admin_fails(server, ARGS("brodcast", "hi")), "did you mean broadcast?");
    assert_contains(admin_fails(server, ARGS("ban")), "NAME|ADDRESS");
    assert_contains(admin_fails(server, ARGS("ban", "10.0.0.0/33")), "neither a name nor an IP address");
    assert_contains(admin_fails(server, ARGS("ban", "ada", "--data", "elsewhere")), "before the command");
    assert_contains(admin_fails(server, ARGS("broadcast", "a\033[2Jb")), "one line");
    assert_contains(admin_fails(server, ARGS("kick", "ada")), "not connected");
    assert_contains(admin_fails(server, ARGS("unban", "ada")), "not banned");
    assert_contains(admin_fails(server, ARGS("delete", "ada")), "no account");
    assert_contains(admin_fails(server, ARGS("bring-back", "7")), "not set aside");
    assert_contains(admin_fails(server, ARGS("password", "ada")), "standard input");
    assert_lacks(admin_fails(server, ARGS("password", "ada", "secret")), "secret");

    peer_write(peer_connect(test_format("unix:%s/admin.sock", server->data)), bytes_of("\xc1 nonsense"));
    admin(server, ARGS("who"));
}

static void await_overlay_with(struct peer *peer, const char *text)
{
    do
        peer_await(peer, REPLY_OVERLAY);
    while (!memmem(peer->message.bytes.data, peer->message.bytes.size, text, strlen(text)));
}

TEST(who_and_broadcast_reach_everyone)
{
    struct server *server = server_start(NULL);
    struct peer *ada = peer_playing(server->address, "ada", NULL), *fan = peer_watching(server->address, "ada");
    const char *who = admin(server, ARGS("who"));
    assert_int_equal(count_of(who, "127.0.0.1"), 2);
    assert_contains(who, "\nada ");
    assert_contains(who, "playing game 1, level 1\n");
    assert_contains(who, "watching ada\n");

    assert_contains(admin(server, ARGS("broadcast", "Back", "in \"five\"")), "2 connections");
    await_overlay_with(ada, "Back in \"five\"");
    await_overlay_with(fan, "Back in \"five\"");
    assert_contains(server_log(server), "broadcast text=\"Back in \\\"five\\\"\"\n");
}

TEST(a_kicked_player_is_told_why_and_keeps_the_game)
{
    struct server *server = server_start(NULL);
    struct peer *ada = peer_playing(server->address, "ada", NULL), *bob = peer_logged_in(server->address, "bob");
    peer_press(ada, "sss");
    admin(server, ARGS("kick", "ADA", "be", "nice"));
    peer_await_bye(ada, BYE_KICKED);
    assert_contains(ada->reply.text, "be nice");
    peer_sync(bob);
    assert_same_screen(&peer_playing(server->address, "ada", NULL)->screen, &ada->screen);
}

TEST(a_ban_on_a_name_holds_at_once_and_after_a_restart)
{
    struct server *server = server_start(NULL);
    struct peer *ada = peer_playing(server->address, "ada", NULL);
    admin(server, ARGS("ban", "Ada", "spam"));
    peer_await_bye(ada, BYE_KICKED);
    server_kill(server);
    server_restart(server);
    struct peer *again = peer_greeted(server->address);
    assert_contains(peer_refused(again, logging_in("aDA", ""), ERROR_DENIED), "banned from this server: spam");
    assert_contains(admin(server, ARGS("bans")), "Z  spam\n");
    admin(server, ARGS("unban", "ada"));
    peer_ask(again, logging_in("ada", ""));
}

TEST(a_ban_on_an_address_covers_its_64_and_not_the_gateway)
{
    struct server *server = server_start(ARGS(PUBLIC));
    const char *gateway = gateway_of(server);
    struct peer *pest = visitor(gateway, "2001:db8::1"), *other = visitor(gateway, "192.0.2.1");
    assert_contains(admin(server, ARGS("ban", "2001:db8::99")), "2001:db8::/64");
    peer_await_bye(pest, BYE_KICKED);
    turned_away(peer_connect(gateway), "2001:db8::2", ERROR_DENIED);

    admin(server, ARGS("ban", "127.0.0.1"));
    assert_contains(turned_away(peer_connect_tls(server->address), NULL, ERROR_DENIED), "banned");
    peer_sync(other);
    admin(server, ARGS("unban", "2001:db8::/64"));
    visitor(gateway, "2001:db8::2");
}

TEST(a_player_called_unix_is_not_every_unix_socket)
{
    const char *socket_path = test_format("unix:%s/socket", test_folder());
    struct server *server = server_start(ARGS(test_format("listen=%s", socket_path)));
    struct peer *early = peer_greeted(socket_path);
    admin(server, ARGS("ban", "unix"));
    peer_sync(early);
    peer_greeted(socket_path);
}

TEST(a_reset_password_ends_the_old_one_with_its_tokens_and_connections)
{
    struct server *server = server_start(ARGS("auth=password", "registration=no"));
    const char *script = "printf 'old one\\r\\n' | \"$0\" admin --data \"$1\" create ada";
    assert_int_equal(process_run(ARGS("sh", "-c", script, (YENDORD), server->data)).status, 0);
    struct peer *ada = peer_greeted(server->address);
    const char *token = field_text(peer_ask(ada, logging_in("ada", "old one")), "token");

    struct tty *tty = tty_start(ARGS((YENDORD), "admin", "--data", server->data, "password", "ada"));
    tty_await(tty, "New password:");
    tty_type(tty, "nëw one\r");
    tty_await(tty, "Verifying");
    tty_type(tty, "nëw one\r");
    assert_int_equal(tty_wait(tty), 0);
    assert_lacks(tty_text(tty), "w one");
    assert_lacks(server_log(server), "w one");

    peer_await_bye(ada, BYE_KICKED);
    ada = peer_greeted(server->address);
    peer_refused(ada, REQUEST(LOGIN, .login = {bytes_of("ada"), .token = bytes_of(token)}), ERROR_DENIED);
    peer_refused(ada, logging_in("ada", "old one"), ERROR_DENIED);
    peer_ask(ada, logging_in("ada", "nëw one"));
}

TEST(deleting_an_account_takes_its_game_its_scores_and_its_audience)
{
    struct server *server = server_start(NULL);
    struct peer *ada = peer_playing(server->address, "ada", NEW_GAME(.seed = number_of(1)));
    peer_press(ada, "ssssssssssssssssssss");
    peer_open(ada, NEW_GAME());
    peer_press(ada, "sss");
    struct peer *fan = peer_watching(server->address, "ada"), *bob = peer_playing(server->address, "bob", NULL);
    const struct request *recent = REQUEST(LIST, .list.what = bytes_of("recent"));
    assert_int_equal(value_count(value_field(peer_ask(bob, recent), "rows")), 1);
    struct peer *guest = peer_greeted(server->address), *historian = peer_greeted(server->address);
    peer_open(guest, &(struct request){.type = REQUEST_LOBBY});
    peer_open(guest, REQUEST(WATCH, .watch.name = bytes_of("ada")));
    peer_open(historian, REQUEST(REPLAY, .replay.game = number_of(1)));

    admin(server, ARGS("delete", "ada"));
    peer_sync(guest);
    assert_int_equal(guest->view.kind, VIEW_LOBBY);
    assert_lacks(screen_printed(&guest->screen), "ada");
    peer_send_keys(historian, "<end><home>");
    peer_await_bye(ada, BYE_KICKED);
    peer_await_bye(fan, BYE_LEFT);
    assert_int_equal(value_count(value_field(peer_ask(bob, recent), "rows")), 0);
    server_kill(server);
    server_restart(server);
    assert_int_equal(peer_playing(server->address, "ada", NULL)->screen.step, 0);
}

TEST(a_save_that_was_set_aside_is_listed_and_brought_back)
{
    struct server *server = server_start(NULL);
    struct peer *ada = peer_playing(server->address, "ada", NULL);
    peer_press(ada, "sss");
    peer_close(ada);
    server_stop(server);
    struct problem problem;
    struct store *store = store_open(server->data, &problem);
    REQUIRE(store && store_save_set_aside(store, ada->view.game, "a test", 0) == STORE_OK);
    store_close(store);
    server_restart(server);

    assert_contains(admin(server, ARGS("aside")), "1970-01-01T00:00Z  a test\n");
    struct peer *again = peer_playing(server->address, "ada", NULL);
    assert_contains(admin_fails(server, ARGS("bring-back", "1")), "in progress");
    peer_send_keys(again, "Qy<enter>");
    peer_await_bye(again, BYE_LEFT);
    admin(server, ARGS("bring-back", "1"));
    assert_same_screen(&peer_playing(server->address, "ada", NULL)->screen, &ada->screen);
}

TEST(a_backup_never_replaces_a_file_and_leaves_no_draft)
{
    struct server *server = server_start(NULL);
    const char *folder = test_folder(), *file = test_format("%s/copy", folder);
    admin(server, ARGS("backup", file));
    assert_contains(admin_fails(server, ARGS("backup", file)), "already exists");
    assert_contains(admin_fails(server, ARGS("backup", test_format("%s/no/copy", folder))), "No such file");
    assert_string_equal(process_run(ARGS("ls", folder)).output, "copy\n");
    assert_lacks(process_run(ARGS("ls", server->data)).output, "backup");
    struct stat status;
    REQUIRE(stat(file, &status) == 0);
    assert_int_equal(status.st_mode & 0777, 0600);
}

TEST(a_backup_can_go_down_a_pipe)
{
    struct server *server = server_start(NULL);
    peer_press(peer_playing(server->address, "ada", NULL), "sss");
    const char *data = test_folder(), *script = "\"$0\" admin --data \"$1\" backup - | cat >\"$2/yendor.db\"";
    assert_string_equal(process_run(ARGS("sh", "-c", script, (YENDORD), server->data, data)).errors, "");
    assert_int_equal(peer_playing(server_start_in(data, NULL)->address, "ada", NULL)->screen.step, 3);
}

enum { PLAYERS = 30, ROUNDS_BEFORE_BACKUP = 3 };

/* Mostly keys that take no turn, so that every hero outlives the test. */
static const char *key_at(uint32_t step)
{
    static const char *const opening[] = {"h", "j"};
    if (step < COUNT_OF(opening))
        return opening[step];
    return step % 2 ? "i" : "<escape>";
}

static void play_up_to(struct peer *peer, uint32_t step)
{
    struct buffer keys = {0};
    for (uint32_t at = peer->screen.step; at < step; at++)
        buffer_printf(&keys, "%s", key_at(at));
    peer_send_keys(peer, buffer_text(&keys));
    buffer_free(&keys);
}

static void play_a_round(struct peer **players)
{
    for (int i = 0; i < PLAYERS; i++)
        play_up_to(players[i], players[i]->screen.step + 3);
    for (int i = 0; i < PLAYERS; i++)
        peer_sync(players[i]);
}

TEST(a_backup_taken_under_load_restores_every_game)
{
    struct server *server = server_start(NULL);
    struct peer *players[PLAYERS];
    for (int i = 0; i < PLAYERS; i++)
        players[i] = peer_playing(server->address, test_format("p%d", i), NEW_GAME(.seed = number_of(i)));
    for (int i = 0; i < ROUNDS_BEFORE_BACKUP; i++)
        play_a_round(players);

    uint32_t step_before = players[0]->screen.step;
    const char *restored_data = test_folder(), *file = test_format("%s/" STORE_FILE_NAME, restored_data);
    struct process *backup = process_start(ARGS((YENDORD), "admin", "--data", server->data, "backup", file));
    while (access(file, F_OK) != 0 && !*process_errors(backup))
        play_a_round(players);
    assert_int_equal(process_wait(backup), 0);

    /* Each restored game must be just what its seed and its keys so far give. */
    struct server *restored = server_start_in(restored_data, NULL);
    for (int i = 0; i < PLAYERS; i++) {
        struct peer *back = peer_playing(restored->address, test_format("p%d", i), NULL);
        assert_in_range(back->screen.step, step_before, players[i]->screen.step);
        peer_open(players[i], NEW_GAME(.seed = number_of(i)));
        play_up_to(players[i], back->screen.step);
        peer_sync(players[i]);
        assert_same_screen(&back->screen, &players[i]->screen);
    }
}
