/* What others see of a party: spectators, chat, replays, lists and logs. */
#include "tests/hosting/hosting.h"
#include "tests/parties/friends.h"

#define HERO_REPLAY(number, who, at)                                                                                   \
    REQUEST(REPLAY, .replay = {number_of((uint64_t)(number)), number_of(at), bytes_of(who)})

TEST(a_spectator_changes_between_heroes)
{
    struct pair pair = pair_new(server_start(NULL), NULL);
    struct peer *spectator = peer_watching(pair.server->address, "bob");
    peer_press(pair.ada, "i");
    peer_sync(pair.bob);
    peer_sync(spectator);
    assert_same_screen(&spectator->screen, &pair.bob->screen);
    peer_press(spectator, "c");
    assert_true(spectator->view.game == pair.game && strcmp(spectator->view.name, "ada") == 0);
    assert_same_screen(&spectator->screen, &pair.ada->screen);
    await_notice(pair.bob, "1 watching");
}

TEST(a_spectator_follows_a_player_into_a_party_and_out)
{
    struct server *server = server_start(NULL);
    struct peer *ada = peer_playing(server->address, "ada", SEEDED(1)), *fan = peer_watching(server->address, "ada");
    for (int i = 0; i < 2; i++) {
        peer_open(ada, i == 0 ? NEW_PARTY(.seed = number_of(2)) : SEEDED(1));
        peer_sync(fan);
        assert_int_equal(fan->view.game, ada->view.game);
        assert_same_screen(&fan->screen, &ada->screen);
    }
}

TEST(a_party_has_one_conversation_which_never_has_its_code)
{
    struct pair pair = pair_new(server_start(NULL), NULL);
    struct peer *fan = watching_as(pair.server->address, "fan", "bob");
    peer_press(pair.ada, "|*<escape>\"This way<enter>");
    peer_press(fan, "\"Go on<enter>");
    peer_press(pair.bob, test_format("\"Coming<enter>\"It is %s<enter>", pair.code));
    assert_contains(prompt_of(pair.bob), "Spectators would read");
    peer_sync(pair.ada);
    peer_sync(fan);
    assert_string_equal(chat_of(pair.ada), "<ada> This way\n<bob> Coming\n");
    assert_string_equal(chat_of(fan), "<ada> This way\n<fan> Go on\n<bob> Coming\n");

    peer_press(fan, "|");
    assert_null(fan->overlay.party);
    assert_lacks(test_format("%s%s%s%s", panel_of(fan), notice_of(fan), server_log(pair.server),
                             fetch_export(fan, pair.game, "cast").data),
                 pair.code);
}

TEST(a_party_is_closed_while_any_of_its_players_wants_that)
{
    struct pair pair = pair_new(server_start(NULL), NULL);
    struct peer *fan = peer_watching(pair.server->address, "ada"), *stranger = peer_greeted(pair.server->address);
    peer_press(pair.bob, "|!");
    peer_await_bye(fan, BYE_LEFT);
    peer_press(pair.ada, "|!!");
    assert_contains(chat_of(pair.ada), "bob still keeps this party closed");
    peer_refused(stranger, WATCH("ada"), ERROR_DENIED);
    peer_refused(stranger, REPLAY(pair.game), ERROR_DENIED);
    peer_open(peer_logged_in(pair.server->address, "bob"), HERO_REPLAY(pair.game, "ada", 0));
    peer_press(pair.bob, "!");
    peer_open(stranger, WATCH("ada"));
}

TEST(each_hero_has_a_recording)
{
    struct pair pair = pair_new(server_start(NULL), NULL);
    struct peer *still = peer_watching(pair.server->address, "bob");
    const struct screen *joined = &still->screen;
    peer_press(pair.ada, "i<escape>i<escape>");
    peer_press(pair.bob, "?");
    peer_sync(pair.ada);
    uint32_t last = pair.bob->screen.step;

    struct peer *reader = peer_greeted(pair.server->address);
    peer_open(reader, HERO_REPLAY(pair.game, "BOB", last));
    assert_same_screen(&reader->screen, &pair.bob->screen);
    /* Ada's keys changed nothing for him, so they are no steps of his recording. */
    peer_press(reader, "h");
    assert_same_screen(&reader->screen, joined);
    peer_press(reader, "g");
    assert_same_screen(&reader->screen, joined);
    peer_press(reader, "Gc");
    assert_true(reader->view.game == pair.game && strcmp(reader->view.name, "ada") == 0);
    assert_same_screen(&reader->screen, &pair.ada->screen);
    peer_refused(reader, HERO_REPLAY(pair.game, "eve", 0), ERROR_NOT_FOUND);

    struct peer *bob = peer_logged_in(pair.server->address, "bob");
    assert_contains(fetch_export(bob, pair.game, "cast").data, "Welcome, bob");
    assert_contains(fetch_export(reader, pair.game, "cast").data, "Welcome, ada");
}

TEST(a_party_has_one_place_in_the_table_of_its_size)
{
    const char *xlogfile = test_format("%s/xlogfile", test_folder());
    struct pair pair = pair_new(server_start(ARGS(test_format("xlogfile=%s", xlogfile))), NEW_PARTY(.wizard = false));
    peer_press(pair.ada, "Qy");
    assert_contains(panel_of(pair.ada), "the party goes on without you");
    /* More keys than a game that is given up at the start has, and no turn in which to die. */
    for (int i = 0; i < 6; i++)
        peer_press(pair.bob, random_keys(&(struct rng){0}, "i", 100));
    peer_press(pair.bob, "<escape>Qy");
    assert_contains(panel_of(pair.bob), "Rank 1 of 1 in classic, parties of 2");
    assert_contains(panel_of(pair.bob), "ada, bob");

    assert_int_equal(value_count(list_rows(pair.ada, LIST("scores", .daily = false))), 0);
    const msgpack_object *row = value_at(list_rows(pair.ada, LIST("scores", .name = bytes_of("bob"))), 0);
    assert_true(field_number(row, "game") == pair.game && field_number(row, "party_size") == 2);
    assert_int_equal(value_count(value_field(row, "heroes")), 2);
    assert_contains(test_read_file(xlogfile),
                    test_format("mode=party\tdungeon=classic\tgame=%d\tparty_size=2\n", (int)pair.game));
    assert_contains(peer_refused(peer_logged_in(pair.server->address, "eve"), JOIN(pair.code), ERROR_NOT_FOUND),
                    "over");

    /* Bob's row holds the place, and the party goes by the number of Ada's. */
    const char *game = test_format("%d", (int)pair.game), *summary = fetch_export(pair.bob, pair.game, "txt").data;
    assert_contains(summary, test_format("Yendor, game %s\n\nPlayer   bob\nParty    ada, bob\n", game));
    assert_contains(admin(pair.server, ARGS("strike", game)), test_format("in classic, game %s.", game));
    assert_contains(fetch_export(pair.bob, pair.game, "txt").data, "(unranked)");
    assert_contains(admin(pair.server, ARGS("restore", game)), "Restored bob's");
    assert_lacks(fetch_export(pair.bob, pair.game, "txt").data, "(unranked)");

    /* The place outlasts its holder. */
    admin(pair.server, ARGS("delete", "bob"));
    const msgpack_object *table = list_rows(pair.ada, LIST("scores", .division = bytes_of("party2")));
    assert_int_equal(value_count(table), 1);
    assert_string_equal(field_text(value_at(table, 0), "name"), "ada");
}

TEST(one_who_leaves_learns_the_seed_only_when_the_party_has_ended)
{
    struct pair pair = pair_new(server_start(NULL), NEW_PARTY(.wizard = false));
    const struct request *history = LIST("scores", .name = bytes_of("ada"));
    struct peer *reader = peer_greeted(pair.server->address);
    peer_press(pair.ada, "Qy");
    assert_false(pair.ada->screen.ending.has_seed);
    assert_null(value_field(value_at(list_rows(reader, history), 0), "seed"));
    assert_contains(fetch_export(reader, pair.game, "txt").data, "withheld until the party's game is over");
    peer_open(reader, HERO_REPLAY(pair.game, "ada", UINT32_MAX));
    assert_true(reader->screen.ending.outcome && !reader->screen.ending.has_seed);

    peer_press(pair.bob, "Qy");
    assert_true(pair.bob->screen.ending.has_seed);
    assert_non_null(value_field(value_at(list_rows(reader, history), 0), "seed"));
    peer_open(reader, HERO_REPLAY(pair.game, "ada", UINT32_MAX));
    assert_true(reader->screen.ending.seed == pair.bob->screen.ending.seed);
}

TEST(a_player_is_shown_the_link_where_there_is_a_page)
{
    struct pair pair = pair_new(server_start(ARGS("web=127.0.0.1:0")), NULL);
    peer_press(pair.bob, "|");
    assert_contains(panel_of(pair.bob), test_format("/party/%s", pair.code));
}

TEST(friends_go_down_again_together_from_the_ending)
{
    struct pair pair = pair_new(server_start(NULL), NULL);
    peer_press(pair.ada, "Qy");
    peer_press(pair.bob, "Qyp");
    peer_sync(pair.ada);
    assert_contains(panel_of(pair.ada), "Join bob's new party");
    peer_press(pair.ada, "p");
    assert_true(pair.ada->view.game == pair.bob->view.game && pair.ada->view.game != pair.game);
    assert_int_equal(heroes_shown(pair.bob), 2);
}
