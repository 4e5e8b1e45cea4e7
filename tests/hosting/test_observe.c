#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

#include "common/memory.h"
#include "host/env/xlog.h"
#include "host/env/xlog_files.h"
#include "tests/hosting/hosting.h"

#define MONITORED "metrics=127.0.0.1:0"
#define TO_THE_AMULETS_DEPTH "<ctrl-g>26<enter>"

/* What follows `start`, up to the first of `ends`. */
static const char *text_after(const char *text, const char *start, const char *ends)
{
    assert_contains(text, start);
    text = strstr(text, start) + strlen(start);
    return test_format("%.*s", (int)strcspn(text, ends), text);
}

static struct peer *call_monitor(const struct server *server)
{
    return peer_connect(text_after(server_log(server), "metrics address=", "\n"));
}

static const char *fetch(const struct server *server, const char *path)
{
    struct peer *peer = call_monitor(server);
    peer_write(peer, bytes_of(test_format("GET %s HTTP/1.1\r\n\r\n", path)));
    char response[16 * 1024];
    ssize_t size = recv(peer->socket, response, sizeof response, MSG_WAITALL);
    REQUIRE(size > 0);
    peer_close(peer);
    return test_format("%.*s", (int)size, response);
}

static long metric(const char *page, const char *name)
{
    return strtol(text_after(page, test_format("\n%s ", name), "\n"), NULL, 10);
}

TEST(metrics_count_what_happened)
{
    struct server *server = server_start(ARGS(MONITORED));
    struct peer *ada = peer_playing(server->address, "ada", NULL), *bob = peer_playing(server->address, "bob", NULL);
    peer_watching(server->address, "ada");
    peer_press(ada, "sss");
    peer_press(bob, "Qy");

    const char *page = fetch(server, "/metrics");
    assert_contains(page, "HTTP/1.1 200 OK\r\nContent-Type: text/plain; version=0.0.4");
    assert_int_equal(metric(page, "yendor_connections"), 3);
    assert_int_equal(metric(page, "yendor_games"), 1);
    assert_int_equal(metric(page, "yendor_spectators"), 1);
    assert_int_equal(metric(page, "yendor_games_started_total"), 2);
    assert_int_equal(metric(page, "yendor_games_ended_total{outcome=\"quit\"}"), 1);
    assert_int_equal(metric(page, "yendor_keys_total"), 5);
    assert_int_equal(metric(page, "yendor_key_latency_seconds_bucket{le=\"+Inf\"}"), 5);
    assert_int_equal(metric(page, "yendor_store_errors_total"), 0);
    assert_true(metric(page, "yendor_received_bytes_total") > 0);
    assert_true((size_t)metric(page, "yendor_sent_bytes_total") > ada->frame_bytes + bob->frame_bytes);
}

TEST(stalled_callers_do_not_block_the_health_check)
{
    struct server *server = server_start(ARGS(MONITORED));
    for (int i = 0; i < 20; i++)
        call_monitor(server);
    assert_contains(fetch(server, "/health"), "\r\n\r\nok\n");
    assert_contains(fetch(server, "/other"), "404");
}

TEST(health_fails_while_keys_cannot_be_stored_and_the_livelog_waits_for_them)
{
    struct server *server = server_start(ARGS(MONITORED));
    const char *livelog = test_format("%s/livelog", server->data);
    struct peer *ada = peer_playing(server->address, "ada", NEW_GAME(.wizard = true));
    peer_press(ada, "<ctrl-g>26");
    server_fill_disk(server);
    peer_press(ada, "<enter>");
    assert_contains(fetch(server, "/health"), "503");
    assert_true(metric(fetch(server, "/metrics"), "yendor_store_errors_total") > 0);
    assert_string_equal(test_read_file(livelog), "");

    server_free_disk(server);
    server_await_log(server, "play-resumed");
    assert_contains(fetch(server, "/health"), "200");
    assert_int_equal(count_of(test_read_file(livelog), "\n"), 1);
}

static const char *field(const char *line, const char *name)
{
    return text_after(test_format("\t%s", line), test_format("\t%s=", name), "\t\n");
}

/* A game that is quit any sooner is not kept. */
#define ELEVEN_TURNS "sssssssssss"

TEST(the_xlogfile_has_a_line_for_each_score_and_no_seed)
{
    struct server *server = server_start(NULL);
    struct peer *ada = peer_playing(server->address, "ada", NEW_GAME(.daily = true));
    peer_press(ada, ELEVEN_TURNS "Qy");
    peer_open(ada, NEW_GAME(.wizard = true, .seed = number_of(1)));
    peer_press(ada, ELEVEN_TURNS);
    peer_open(ada, NEW_GAME(.seed = number_of(1)));
    peer_press(ada, "ssssssssssQy");

    const char *daily = test_read_file(test_format("%s/xlogfile", server->data));
    assert_int_equal(count_of(daily, "\n"), 2);
    assert_lacks(daily, "seed");
    const char *const expected[][2] = {{"name", "ada"}, {"flags", "0x0"},  {"mode", "daily"},
                                       {"role", "Rog"}, {"deathlev", "1"}, {"conduct", "0x1"}};
    for (size_t i = 0; i < COUNT_OF(expected); i++)
        assert_string_equal(field(daily, expected[i][0]), expected[i][1]);
    /* The daily's seed cannot be chosen, and a monster may end that game first. */
    assert_string_equal(field(strchr(daily, '\n') + 1, "death"), "quit");
    assert_string_equal(field(strchr(daily, '\n') + 1, "turns"), "11");
    assert_int_equal(strlen(field(daily, "deathdate")), 8);
    assert_int_equal(strlen(field(daily, "starttime")), 10);
    assert_string_equal(field(strchr(daily, '\n') + 1, "flags"), "0x1");
}

static void open_feeds(struct xlog_files *xlog_files, const char *folder)
{
    struct settings settings;
    struct problem problem;
    settings_init(&settings);
    *xlog_files = (struct xlog_files){0};
    REQUIRE(settings_set(&settings, "data", folder, &problem) && xlog_files_open(xlog_files, &settings, &problem));
}

TEST(a_win_is_an_ascension_and_a_cause_cannot_break_the_line)
{
    const char *folder = test_folder();
    struct xlog_files xlog_files;
    open_feeds(&xlog_files, folder);
    xlog_game_ended(&xlog_files, &(struct game_record){.outcome = OUTCOME_WON},
                    &(struct game_summary){.got_amulet = true});
    xlog_game_ended(&xlog_files, &(struct game_record){.outcome = OUTCOME_DIED, .cause = "a=b,\tc\n"},
                    &(struct game_summary){.hit_points = -3, .has_eaten = true});
    xlog_files_close(&xlog_files);

    const char *won = test_read_file(test_format("%s/xlogfile", folder)), *died = strchr(won, '\n') + 1;
    assert_string_equal(field(won, "death"), "ascended");
    assert_string_equal(field(won, "achieve"), "0x120");
    assert_string_equal(field(died, "death"), "a_b;\ufffdc\ufffd");
    assert_string_equal(field(died, "hp"), "-3");
    assert_string_equal(field(died, "deaths"), "1");
    assert_string_equal(field(died, "conduct"), "0x0");
}

TEST(a_full_disk_leaves_no_part_of_a_line_and_loses_none)
{
    enum { LINE = 100000 };
    const char *folder = test_folder(), *path = test_format("%s/livelog", folder);
    const char *line = test_format("%0*d\n", LINE - 1, 7);
    struct xlog_files xlog_files;
    open_feeds(&xlog_files, folder);
    xlog_file_add(&xlog_files.livelog, bytes_of(line));
    xlog_file_add(&xlog_files.livelog, bytes_of(line));
    signal(SIGXFSZ, SIG_IGN);
    process_limit_file_size(0, LINE * 3 / 2);
    xlog_file_flush(&xlog_files.livelog);
    process_limit_file_size(0, RLIM_INFINITY);
    assert_int_equal(strlen(test_read_file(path)), LINE);
    xlog_files_retry(&xlog_files);
    assert_int_equal(strlen(test_read_file(path)), 2 * LINE);
    xlog_files_close(&xlog_files);
}

TEST(the_livelog_tells_a_milestone_once_even_across_a_crash)
{
    struct server *server = server_start(NULL);
    const char *path = test_format("%s/livelog", server->data);
    peer_press(peer_playing(server->address, "ada", NEW_GAME(.wizard = true)), TO_THE_AMULETS_DEPTH);
    const char *line = test_read_file(path);
    assert_int_equal(count_of(line, "\n"), 1);
    assert_contains(line, "lltype=2\tname=ada\trole=Rog\t");
    assert_string_equal(field(line, "message"), "reached the bottom of the dungeon");
    assert_string_equal(field(line, "flags"), "0x1");

    server_kill(server);
    server_restart(server);
    peer_press(peer_playing(server->address, "ada", NULL), "<escape>");
    assert_string_equal(test_read_file(path), line);
}

TEST(sighup_follows_a_rotation_even_if_the_settings_are_wrong)
{
    const char *const settings = "listen = 127.0.0.1:0\nauth = none\n";
    struct server *server = server_configured(settings, NULL);
    const char *path = test_format("%s/xlogfile", server->data), *old = test_format("%s.1", path);
    struct peer *ada = peer_playing(server->address, "ada", NULL);
    const char *const reloads[] = {settings, "nonsense"};
    for (size_t i = 0; i < COUNT_OF(reloads); i++) {
        peer_press(ada, ELEVEN_TURNS);
        peer_open(ada, NEW_GAME(.seed = number_of(1)));
        REQUIRE(rename(path, old) == 0);
        server_reconfigure(server, reloads[i]);
        peer_press(ada, ELEVEN_TURNS);
        peer_open(ada, NEW_GAME(.seed = number_of(1)));
        assert_int_equal(count_of(test_read_file(old), "\n"), i + 1);
        assert_int_equal(count_of(test_read_file(path), "\n"), 1);
    }
}

TEST(xlog_files_can_be_moved_or_turned_off)
{
    const char *path = test_format("%s/games", test_folder());
    struct server *server = server_start(ARGS(test_format("xlogfile=%s", path), "livelog="));
    peer_press(peer_playing(server->address, "ada", NEW_GAME(.wizard = true)),
               TO_THE_AMULETS_DEPTH "<escape>" ELEVEN_TURNS "Qy");
    assert_string_equal(field(test_read_file(path), "maxlvl"), "26");
    assert_int_not_equal(access(test_format("%s/livelog", server->data), F_OK), 0);
}
