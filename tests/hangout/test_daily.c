#include <inttypes.h>

#include "tests/hangout/company.h"

#define DAILY REQUEST(PLAY, .play.daily = true, .play.is_new = true)

/* Starts it again with its calendar at noon of a day in January 2030, and running on from there. */
static void restart_on_day(struct server *server, int day)
{
    struct run_result found = process_run(ARGS("faketime", "-m", "now", "sh", "-c", "printf %s \"$LD_PRELOAD\""));
    REQUIRE(found.status == 0);
    const char *options = test_format("%s", getenv("ASAN_OPTIONS") ? getenv("ASAN_OPTIONS") : "");
    server_stop(server);
    setenv("LD_PRELOAD", found.output, 1);
    setenv("FAKETIME", test_format("@2030-01-%02d 12:00:00", day), 1);
    setenv("FAKETIME_DONT_FAKE_MONOTONIC", "1", 1);
    setenv("ASAN_OPTIONS", test_format("%s:verify_asan_link_order=0", options), 1);
    server_restart(server);
    setenv("ASAN_OPTIONS", options, 1);
    unsetenv("LD_PRELOAD");
}

static struct server *start_on_first_day(void)
{
    struct server *server = server_start(NULL);
    restart_on_day(server, 1);
    return server;
}

static void assert_kept_out(struct peer *peer, int64_t game)
{
    peer_refused(peer, REPLAY(game), ERROR_DENIED);
    peer_refused(peer, EXPORT(game, "ttyrec", 0), ERROR_DENIED);
    peer_refused(peer, EXPORT(game, "txt", 0), ERROR_DENIED);
}

TEST(a_daily_game_is_seen_only_by_those_who_have_finished_theirs)
{
    struct server *server = start_on_first_day();
    struct peer *ada = peer_playing(server->address, "ada", NULL), *follower = peer_watching(server->address, "ada");
    size_t keyframes = follower->keyframes;
    peer_open(ada, DAILY);
    peer_await_bye(follower, BYE_LEFT);
    assert_int_equal(follower->keyframes, keyframes);

    struct peer *guest = peer_greeted(server->address), *bob = peer_playing(server->address, "bob", DAILY);
    assert_true(display_map_equal(&ada->screen.map, &bob->screen.map));
    peer_refused(guest, WATCH("ada"), ERROR_DENIED);
    peer_refused(bob, WATCH("ada"), ERROR_DENIED);
    assert_kept_out(guest, ada->view.game);
    assert_kept_out(bob, ada->view.game);
    watching_as(server->address, "ada", "ada");

    peer_press(in_lobby(guest), "<enter>");
    assert_contains(screen_printed(&guest->screen), "finish your own try");
    peer_press(guest, "t");
    assert_contains(notice_of(guest), "nothing to show");
    peer_playing(server->address, "cy", NULL);
    await_view(guest, VIEW_WATCH, "cy");
    peer_press(guest, "np");
    assert_string_equal(guest->view.name, "cy");

    play_a_little_and_quit(bob);
    assert_kept_out(guest, bob->view.game);
    peer_open(bob, REPLAY(ada->view.game));
    peer_open(bob, WATCH("cy"));
    peer_press(bob, "n");
    assert_string_equal(bob->view.name, "ada");
}

/* All that a player can read about their finished daily game. */
static const char *everything_shown(struct peer *ada, int64_t game, const char *daily_page)
{
    peer_press(in_lobby(ada), daily_page);
    assert_contains(focused_row(ada), "ada");
    const char *lobby = screen_printed(&ada->screen), *summary = fetch_export(ada, game, "txt").data;
    peer_open(ada, REPLAY(game));
    peer_press(ada, "<end>");
    return test_format("%s%s%s", lobby, summary, screen_printed(&ada->screen));
}

static bool listed_seed(struct peer *peer, uint64_t *seed)
{
    const msgpack_object *rows = list_rows(peer, REQUEST(LIST, .list.what = bytes_of("recent")));
    assert_int_equal(value_count(rows), 1);
    return value_to_u64(value_field(value_at(rows, 0), "seed"), seed);
}

TEST(the_seed_is_withheld_until_the_day_is_over)
{
    struct server *server = start_on_first_day();
    struct peer *ada = in_lobby(peer_logged_in(server->address, "ada"));
    peer_press(ada, "dy");
    int64_t game = ada->view.game;
    struct history *first_day = history_new(ada);
    play_a_little_and_quit(ada);
    assert_false(ada->screen.ending.has_seed);
    peer_press(ada, "<enter>d");
    assert_contains(screen_printed(&ada->screen), "You have had your try");
    uint64_t seed;
    assert_false(listed_seed(ada, &seed));
    const char *before = test_format("%s%s", everything_shown(ada, game, "3"), server_log(server));
    assert_false(ada->screen.ending.has_seed);

    restart_on_day(server, 2);
    struct peer *guest = peer_greeted(server->address);
    assert_true(listed_seed(guest, &seed));
    const char *digits = test_format("%" PRIu64, seed), *after = everything_shown(guest, game, "3s");
    assert_lacks(before, digits);
    assert_contains(after, test_format("seed %s", digits));
    assert_contains(after, test_format("Seed     %s", digits));
    assert_true(guest->screen.ending.has_seed && guest->screen.ending.seed == seed);
    assert_true(display_map_equal(&twin_new("ada", seed, false)->screen.map, &first_day->screens[0].map));
    assert_false(
        display_map_equal(&peer_playing(server->address, "ada", DAILY)->screen.map, &first_day->screens[0].map));
}
