/* Getting a party together, leaving it, and coming back. */
#include <ctype.h>
#include <unistd.h>

#include "host/session/seats.h"
#include "tests/hosting/hosting.h"
#include "tests/parties/friends.h"

static bool resumes(struct peer *peer, const struct request *play)
{
    bool is_resumed = false;
    value_to_bool(value_field(peer_ask(peer, play), "resumed"), &is_resumed);
    peer_sync(peer);
    return is_resumed;
}

static const char *typed_carelessly(const char *code)
{
    char *typed = test_format(" %s ", code);
    for (char *c = typed; *c; c++)
        *c = *c == '-' ? ' ' : (char)tolower(*c);
    return typed;
}

TEST(a_code_brings_friends_into_one_game)
{
    struct server *server = server_start(NULL);
    struct peer *ada = peer_logged_in(server->address, "ada"), *bob = peer_logged_in(server->address, "bob");
    const char *code =
        field_text(peer_ask(ada, NEW_PARTY(.seed = number_of(1), .dungeon = bytes_of("delve"))), "party");
    await_notice(ada, code);
    assert_false(resumes(bob, JOIN(typed_carelessly(code))));
    assert_string_equal(code_of(bob), code);
    assert_true(bob->view.game == ada->view.game && heroes_shown(ada) == 2 && heroes_shown(bob) == 2);
    assert_string_equal(bob->view.name, "bob");
    assert_string_equal(notice_of(ada), "");

    in_party(server, "cy", JOIN(code));
    in_party(server, "di", JOIN(code));
    assert_contains(peer_refused(peer_logged_in(server->address, "eve"), JOIN(code), ERROR_DENIED), "full");
}

TEST(a_seat_leaves_ones_own_game_alone)
{
    struct server *server = server_start(NULL);
    struct peer *alone = peer_playing(server->address, "ada", SEEDED(3));
    peer_press(alone, "ss");
    struct pair pair = pair_new(server, NEW_PARTY(.is_new = true, .seed = number_of(1)));
    peer_press(alone, "s");
    assert_int_equal(alone->screen.step, 3);

    assert_true(resumes(pair.ada, REQUEST(PLAY, .play.is_new = false)));
    peer_await_bye(alone, BYE_REPLACED);
    assert_true(pair.ada->view.game == alone->view.game && !pair.ada->overlay.party);
    assert_same_screen(&pair.ada->screen, &alone->screen);
    assert_true(resumes(pair.ada, REQUEST(PLAY, .play.game = number_of((uint64_t)pair.game))));
    assert_string_equal(code_of(pair.ada), pair.code);
}

TEST(a_hero_is_off_the_map_while_their_player_is_gone)
{
    struct pair pair = pair_new(server_start(NULL), NULL);
    peer_close(pair.bob);
    await_heroes(pair.ada, 1);
    struct peer *bob = peer_playing(pair.server->address, "bob", JOIN(pair.code));
    assert_true(heroes_shown(bob) == 2 && heroes_shown(pair.ada) == 2);
}

TEST(a_second_connection_takes_the_seat_over)
{
    struct pair pair = pair_new(server_start(NULL), NULL);
    peer_press(pair.bob, "i");
    struct peer *second = in_party(pair.server, "bob", JOIN(pair.code));
    peer_await_bye(pair.bob, BYE_REPLACED);
    assert_same_screen(&second->screen, &pair.bob->screen);

    in_party(pair.server, "bob", NEW_PARTY(.seed = number_of(2)));
    peer_await_bye(second, BYE_REPLACED);
    await_heroes(pair.ada, 1);
}

TEST(a_party_is_taken_up_from_the_lobby_another_evening)
{
    struct pair pair = pair_new(server_start(NULL), NULL);
    peer_press(pair.ada, "<ctrl-g>2<enter>");
    server_stop(pair.server);
    server_restart(pair.server);

    struct peer *bob = in_lobby(peer_logged_in(pair.server->address, "bob"));
    await_text(bob, "Friends (1)");
    peer_press(bob, "f");
    assert_contains(panel_of(bob), "ada, bob");
    assert_contains(panel_of(bob), test_format("%s  classic, level 2", pair.code));
    peer_press(bob, "1");
    assert_true(bob->view.kind == VIEW_PLAY && bob->view.game == pair.game && heroes_shown(bob) == 1);
}

TEST(the_lobby_starts_a_party_joins_one_and_gives_a_seat_up)
{
    struct server *server = server_start(NULL);
    struct peer *ada = in_lobby(peer_logged_in(server->address, "ada"));
    struct peer *bob = in_lobby(peer_logged_in(server->address, "bob"));
    peer_press(ada, "fn1");
    peer_press(bob, "fjnonsense<enter>");
    assert_contains(panel_of(bob), "12 letters and digits");
    peer_press(bob, "<ctrl-u>" JOIN_CODE_EXAMPLE "<enter>");
    assert_contains(panel_of(bob), "No party here has that code.");
    peer_press(bob, test_format("<ctrl-u>https://example.org/party/%s<enter>", code_of(ada)));
    assert_true(bob->view.game == ada->view.game && !bob->overlay.panel && !bob->overlay.prompt);

    peer_press(ada, "Sfx1y");
    assert_lacks(panel_of(ada), "bob");
    assert_contains(peer_refused(ada, JOIN(code_of(bob)), ERROR_NOT_FOUND), "left that party for good");
    peer_press(bob, "s");
    assert_false(bob->screen.ending.outcome);
}

TEST(an_account_holds_so_many_seats)
{
    struct pair pair = pair_new(server_start(NULL), NULL);
    struct peer *cy = peer_logged_in(pair.server->address, "cy");
    for (int i = 0; i < MOST_SEATS_AN_ACCOUNT; i++)
        peer_open(cy, NEW_PARTY(.seed = number_of(1)));
    assert_contains(peer_refused(cy, NEW_PARTY(.wizard = false), ERROR_DENIED), "Give up a seat");
    peer_refused(cy, JOIN(pair.code), ERROR_DENIED);
    peer_press(cy, "Qy");
    peer_open(cy, JOIN(pair.code));
}

TEST(wrong_requests_say_why)
{
    struct pair pair = pair_new(server_start(ARGS("wizard=no")), NEW_PARTY(.seed = number_of(1)));
    struct peer *eve = peer_logged_in(pair.server->address, "eve");
    peer_refused(eve, NEW_PARTY(.daily = true), ERROR_INVALID);
    peer_refused(eve, NEW_PARTY(.party = bytes_of(pair.code)), ERROR_INVALID);
    peer_refused(eve, NEW_PARTY(.dungeon = bytes_of("nowhere")), ERROR_NOT_FOUND);
    peer_refused(eve, NEW_PARTY(.wizard = true), ERROR_DENIED);
    peer_refused(eve, JOIN(""), ERROR_NOT_FOUND);
    peer_refused(eve, REQUEST(PLAY, .play.game = number_of((uint64_t)pair.game)), ERROR_NOT_FOUND);
}

TEST(guessing_is_throttled_but_a_member_gets_back_in)
{
    struct pair pair = pair_new(server_start(ARGS("limit_local=yes")), NULL);
    struct peer *eve = peer_logged_in(pair.server->address, "eve");
    for (int i = 0; i < 10; i++)
        peer_refused(eve, JOIN(JOIN_CODE_EXAMPLE), ERROR_NOT_FOUND);
    peer_refused(eve, JOIN(JOIN_CODE_EXAMPLE), ERROR_LIMIT);
    peer_refused(eve, JOIN(pair.code), ERROR_LIMIT);
    in_party(pair.server, "bob", JOIN(pair.code));
}

TEST(a_party_goes_on_when_its_founder_is_deleted)
{
    struct pair pair = pair_new(server_start(NULL), NULL);
    peer_press(pair.bob, "<ctrl-g>2<enter>");
    server_stop(pair.server);
    server_restart(pair.server);
    admin(pair.server, ARGS("delete", "ada"));

    struct peer *bob = in_party(pair.server, "bob", JOIN(pair.code));
    peer_press(bob, "<ctrl-g>3<enter>");
    server_kill(pair.server);
    server_restart(pair.server);
    bob = in_party(pair.server, "bob", REQUEST(PLAY, .play.game = number_of((uint64_t)pair.game)));
    assert_string_equal(status_value(&bob->screen.status, "Level"), "3");
    struct peer *reader = peer_greeted(pair.server->address);
    peer_open(reader, REPLAY(pair.game));
    assert_string_equal(reader->view.name, "bob");
}

TEST(a_seat_outlasts_a_kick_a_new_name_and_a_crash)
{
    struct pair pair = pair_new(server_start(NULL), NULL);
    admin(pair.server, ARGS("kick", "bob"));
    await_heroes(pair.ada, 1);
    struct peer *bob = in_party(pair.server, "bob", JOIN(pair.code));
    admin(pair.server, ARGS("rename", "bob", "rob"));
    peer_press(bob, "s");
    peer_press(pair.ada, "s");
    assert_string_equal(pair.ada->screen.facts.lists[FACT_FRIENDS].friends[0].name, "rob");

    server_kill(pair.server);
    server_restart(pair.server);
    struct peer *rob = peer_logged_in(pair.server->address, "rob");
    assert_true(resumes(rob, JOIN(pair.code)));
    assert_string_equal(rob->view.name, "rob");
}

TEST(a_damaged_party_is_set_aside_whole)
{
    struct pair pair = pair_new(server_start(NULL), NULL);
    server_stop(pair.server);
    store_sql(pair.server, "UPDATE snapshots SET data = 'rubbish'");
    server_restart(pair.server);
    struct peer *bob = peer_logged_in(pair.server->address, "bob");
    assert_contains(peer_refused(bob, JOIN(pair.code), ERROR_UNAVAILABLE), "set aside");
    assert_contains(peer_refused(bob, JOIN(pair.code), ERROR_DENIED), "set aside");
    assert_contains(admin(pair.server, ARGS("aside")), "bob");
    admin(pair.server, ARGS("delete", "ada"));
}

TEST(a_seat_that_a_crash_left_without_its_hero_can_be_taken_again)
{
    struct pair pair = pair_new(server_start(NULL), NULL);
    server_kill(pair.server);
    store_sql(pair.server, "DELETE FROM journal");
    unlink(test_format("%s/yendor.db-keys", pair.server->data));
    server_restart(pair.server);
    assert_false(resumes(peer_logged_in(pair.server->address, "bob"), JOIN(pair.code)));
}
