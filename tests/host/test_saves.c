/* Saves and scores, when all goes well and when it does not. */
#include "tests/host/playing.h"

#include <unistd.h>

#define SCORES(...) REQUEST(LIST, .list.what = bytes_of("scores"), __VA_ARGS__)

static struct peer *play_and_save(struct server *server, const char *name)
{
    struct peer *player = peer_playing(server->address, name, SEEDED(2));
    peer_send_keys(player, "lljjS");
    peer_await_bye(player, BYE_LEFT);
    return player;
}

TEST(a_clean_stop_tells_everyone_and_leaves_no_journal)
{
    struct server *server = server_start(NULL);
    struct peer *ada = peer_playing(server->address, "ada", NULL);
    struct peer *spectator = peer_watching(server->address, "ada");
    peer_press(ada, "ssi");
    server_stop(server);
    peer_await_bye(ada, BYE_SHUTDOWN);
    peer_await_bye(spectator, BYE_SHUTDOWN);
    assert_int_equal(store_sql(server, "SELECT (SELECT count(*) FROM journal) + (SELECT count(*) FROM tails)"), 0);

    server_restart(server);
    assert_same_screen(&peer_playing(server->address, "ada", NULL)->screen, &ada->screen);
}

static void await_notice(struct peer *peer, const char *part)
{
    while (!peer->overlay.notice || !strstr(peer->overlay.notice, part))
        peer_await(peer, REPLY_OVERLAY);
}

TEST(a_full_disk_pauses_play_until_there_is_room)
{
    struct server *server = server_start(NULL);
    struct peer *ada = peer_playing(server->address, "ada", SEEDED(2));
    struct peer *leaver = peer_playing(server->address, "bo", SEEDED(3));
    struct peer *newcomer = peer_logged_in(server->address, "cy");
    struct peer *spectator = peer_watching(server->address, "ada");
    peer_press(ada, "ll");
    peer_press(leaver, "jj");

    server_fill_disk(server);
    peer_send_keys(ada, "j");
    await_notice(ada, "paused");
    await_notice(spectator, "paused");
    server_await_log(server, "play-paused");
    assert_contains(peer_refused(ada, REQUEST(KEY, .key.chord = {'k', 0}), ERROR_UNAVAILABLE), "nothing is lost");
    peer_refused(newcomer, SEEDED(1), ERROR_UNAVAILABLE);
    peer_refused(newcomer, REQUEST(WATCH, .watch.name = bytes_of("ada")), ERROR_UNAVAILABLE);
    peer_close(leaver);
    peer_sync(spectator);
    assert_int_equal(ada->screen.step, 2);
    assert_int_equal(spectator->screen.step, 2);

    server_free_disk(server);
    peer_await(ada, REPLY_FRAME);
    peer_press(ada, "h");
    assert_lacks(ada->overlay.notice, "paused");
    struct twin *twin = twin_new("ada", 2, false);
    twin_press(twin, "lljh");
    assert_same_screen(&ada->screen, &twin->screen);
    peer_sync(spectator);
    assert_same_screen(&spectator->screen, &twin->screen);
    assert_same_screen(&peer_playing(server->address, "bo", NULL)->screen, &leaver->screen);
}

TEST(a_stop_on_a_full_disk_loses_nothing_that_was_seen)
{
    struct server *server = server_start(NULL);
    struct peer *ada = peer_playing(server->address, "ada", SEEDED(2));
    peer_press(ada, "ll");
    server_fill_disk(server);
    peer_press(ada, "j");
    peer_close(ada);
    server_stop(server);
    server_restart(server);
    assert_int_equal(ada->screen.step, 2);
    assert_same_screen(&peer_playing(server->address, "ada", NULL)->screen, &ada->screen);
}

TEST(a_save_that_keeps_failing_holds_no_journal_and_loses_no_key)
{
    struct server *server = server_start(NULL);
    int64_t game = play_and_save(server, "ada")->view.game;
    server_stop(server);
    store_sql(server, test_format("CREATE TRIGGER failing BEFORE UPDATE ON snapshots WHEN new.game = %d"
                                  " BEGIN SELECT RAISE(ABORT, ''); END",
                                  (int)game));
    server_restart(server);
    struct peer *ada = peer_playing(server->address, "ada", NULL);
    peer_press(ada, "hhi");
    peer_close(ada);
    server_await_log(server, "store-failed");
    play_and_save(server, "bo");
    server_stop(server);
    assert_int_equal(store_sql(server, "SELECT count(*) FROM journal"), 0);

    store_sql(server, "DROP TRIGGER failing");
    server_restart(server);
    assert_same_screen(&peer_playing(server->address, "ada", NULL)->screen, &ada->screen);
}

static void expect_set_aside(const char *damage, const char *reason)
{
    struct server *server = server_start(NULL);
    int64_t game = play_and_save(server, "ada")->view.game;
    struct peer *bystander = play_and_save(server, "bo");
    server_stop(server);
    store_sql(server, test_format("%s = %d", damage, (int)game));
    const char *is_unchanged = test_format("SELECT count(*) FROM snapshots JOIN copy USING (game, data)");
    store_sql(server, test_format("CREATE TABLE copy AS SELECT * FROM snapshots WHERE game = %d", (int)game));
    server_restart(server);

    struct peer *ada = peer_logged_in(server->address, "ada");
    assert_contains(peer_refused(ada, SEEDED(1), ERROR_UNAVAILABLE), reason);
    assert_contains(server_log(server), "save-set-aside name=ada");
    peer_open(ada, SEEDED(1));
    assert_int_equal(ada->screen.step, 0);
    assert_same_screen(&peer_playing(server->address, "bo", NULL)->screen, &bystander->screen);
    server_kill(server);
    assert_int_equal(store_sql(server, is_unchanged), 1);
}

TEST(a_damaged_save_is_set_aside_unchanged_and_harms_no_other)
{
    expect_set_aside("UPDATE snapshots SET data = substr(data, 1, 200) WHERE game", "damaged");
}

TEST(a_save_that_has_crashed_the_server_three_times_is_set_aside)
{
    expect_set_aside("UPDATE games SET load_attempts = 3 WHERE id", "crashed the server 3 times");
}

TEST(a_store_from_a_newer_version_is_refused)
{
    struct server *server = server_start(NULL);
    server_stop(server);
    store_sql(server, "PRAGMA user_version = 99");
    struct run_result run = process_run(ARGS(YENDORD, "--data", server->data, "--listen", "127.0.0.1:0"));
    assert_int_equal(run.status, 1);
    assert_contains(run.errors, "newer");
    assert_int_equal(store_sql(server, "PRAGMA user_version"), 99);
}

TEST(a_game_keeps_the_plan_that_it_began_with)
{
    const char *plans = test_folder(), *file = test_format("%s/mine.plan", plans);
    struct dungeon *suites = dungeon_builtin("suites");
    struct bytes text = dungeon_source(suites);
    test_write_file(file, test_format("%.*s", (int)text.size, text.data));
    dungeon_free(suites);
    const char *settings[] = {test_format("plans=%s", plans), NULL};
    struct server *server = server_start(settings);
    const struct request *play =
        REQUEST(PLAY, .play.dungeon = bytes_of("mine"), .play.seed = number_of(1), .play.wizard = true);
    struct peer *early = peer_playing(server->address, "early", play);
    struct peer *late = peer_playing(server->address, "late", play);
    peer_press(early, "<ctrl-g>2<enter><ctrl-d>");
    peer_close(early);
    peer_close(late);
    server_stop(server);

    unlink(file);
    server_restart(server);
    late = peer_playing(server->address, "late", play);
    peer_press(late, "<ctrl-g>2<enter><ctrl-d>");
    assert_string_equal(status_value(&late->screen.status, "Level"), "2");
    assert_true(display_map_equal(&late->screen.map, &early->screen.map));
    peer_close(late);
    server_stop(server);
}

TEST(only_unseeded_games_that_were_really_played_are_ranked)
{
    struct server *server = server_start(NULL);
    struct peer *ada = peer_playing(server->address, "ada", NULL);
    peer_press(ada, "..Qy");
    peer_open(ada, SEEDED(1));
    play_a_little_and_quit(ada);
    peer_open(ada, REQUEST(PLAY, .play.wizard = true));
    play_a_little_and_quit(ada);
    peer_open(ada, REQUEST(PLAY, .play.dungeon = bytes_of("suites")));
    play_a_little_and_quit(ada);
    int64_t in_suites = ada->view.game;
    peer_open(ada, REQUEST(PLAY, .play.is_new = true));
    play_a_little_and_quit(ada);
    server_kill(server);
    assert_int_equal(store_sql(server, "SELECT count(DISTINCT game) FROM chunks"), 4);
    assert_int_equal(store_sql(server, "SELECT count(*) FROM snapshots"), 0);
    server_restart(server);

    struct peer *guest = peer_greeted(server->address);
    assert_int_equal(value_count(list_rows(guest, SCORES(.list.name = bytes_of("Ada")))), 4);
    const msgpack_object *rows = list_rows(guest, SCORES(.list.dungeon = bytes_of("suites")));
    assert_int_equal(value_count(rows), 1);
    assert_int_equal(field_number(value_at(rows, 0), "game"), in_suites);

    rows = list_rows(guest, SCORES(.list.daily = false));
    assert_int_equal(value_count(rows), 1);
    const msgpack_object *row = value_at(rows, 0);
    assert_string_equal(field_text(row, "name"), "ada");
    assert_int_equal(field_number(row, "rank"), 1);
    assert_int_equal(field_number(row, "game"), ada->view.game);
    assert_int_equal(field_number(row, "score"), ada->screen.ending.score);
    assert_string_equal(field_text(row, "cause"), ada->screen.ending.cause);
    assert_int_equal(field_number(row, "depth"), 1);
    assert_in_range(field_number(row, "turns"), 1, 12);
    assert_true(field_number(row, "ended") > 0);
    peer_refused(guest, SCORES(.list.dungeon = bytes_of("moon")), ERROR_NOT_FOUND);
}
