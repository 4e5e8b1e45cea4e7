#include <inttypes.h>

#include "tests/spectating/company.h"
#include "tests/spectating/time_travel.h"

#define DAILY REQUEST(PLAY, .play.daily = true, .play.is_new = true)

static void assert_kept_out(struct peer *peer, int64_t game)
{
    peer_refused(peer, REPLAY(game), ERROR_DENIED);
    peer_refused(peer, EXPORT(game, "ttyrec", 0), ERROR_DENIED);
    peer_refused(peer, EXPORT(game, "txt", 0), ERROR_DENIED);
}

TEST(a_daily_game_is_seen_only_by_those_who_have_finished_theirs)
{
    struct time_machine machine = time_machine_start();
    struct server *server = machine.server;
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
    struct time_machine machine = time_machine_start();
    struct server *server = machine.server;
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

    time_machine_skip(&machine, DAY_SECONDS);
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

TEST(a_game_that_is_finished_when_its_seed_is_known_is_not_ranked)
{
    struct time_machine machine = time_machine_start();
    struct peer *early = peer_playing(machine.server->address, "ada", DAILY);
    struct peer *late = peer_playing(machine.server->address, "bob", DAILY);
    play_a_little_and_quit(early);
    time_machine_skip(&machine, DAY_SECONDS);
    uint64_t seed;
    assert_true(listed_seed(late, &seed));
    play_a_little_and_quit(late);
    peer_press(in_lobby(early), "3s");
    assert_contains(focused_row(early), "ada");
    assert_lacks(screen_printed(&early->screen), "bob");
    peer_press(early, "4");
    assert_contains(focused_row(early), "bob");
    assert_contains(screen_printed(&early->screen), "daily, unranked");
}
