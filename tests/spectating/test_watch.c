#include "tests/spectating/company.h"

TEST(spectators_who_join_stall_and_resume_end_with_the_players_screen)
{
    enum { SPECTATORS = 12 };
    struct server *server = server_start(ARGS("max_queued_bytes=1024"));
    struct rng rng = rng_stream(1, "spectators", 0);
    struct peer *player = peer_playing(server->address, "ada", WIZARD(7)), *spectators[SPECTATORS];
    peer_press(player, MIGHT);
    for (int joined = 0; joined < SPECTATORS; joined++) {
        /* Some join in the middle of a burst of keys, and some with a panel open. */
        peer_send_keys(player, test_format("%s%s", adventure_keys(&rng, rng_below(&rng, 60)), joined % 2 ? "i" : ""));
        spectators[joined] = peer_watching(server->address, "ada");
        peer_sync(player);
        struct peer *resumed = spectators[rng_below(&rng, joined + 1)];
        peer_sync(resumed);
        assert_same_screen(&resumed->screen, &player->screen);
        /* Help is a long panel, which soon fills a stalled spectator's socket. */
        for (int i = 0; i < 20; i++)
            peer_press(player, "<escape>?<escape>");
    }
    size_t catch_ups = 0;
    for (int i = 0; i < SPECTATORS; i++) {
        peer_sync(spectators[i]);
        assert_same_screen(&spectators[i]->screen, &player->screen);
        assert_contains(notice_of(spectators[i]), "Following ada");
        catch_ups += spectators[i]->keyframes - 1;
    }
    assert_true(catch_ups > 0);
}

TEST(nothing_a_spectator_sends_changes_the_game)
{
    struct server *server = server_start(NULL);
    struct peer *player = peer_playing(server->address, "ada", SEEDED(3));
    struct peer *spectator = watching_as(server->address, "ada", "ada");
    for (int key = ' '; key <= '~'; key++)
        if (key != 'q' && key != 'b')
            peer_press(spectator, test_format("%c%s", key, strchr("\"|?", key) ? "<escape>" : ""));
    peer_press(spectator, "<up><down><enter><ctrl-d>Qy");
    peer_sync(player);
    assert_same_screen(&player->screen, &twin_new("ada", 3, false)->screen);
    assert_same_screen(&spectator->screen, &player->screen);
}

TEST(the_player_sees_how_many_watch_and_a_crowd_is_not_told_of_each_arrival)
{
    enum { CROWD = 200 };
    struct server *server = server_start(NULL);
    struct peer *player = peer_playing(server->address, "ada", NULL);
    struct peer *first = peer_watching(server->address, "ada"), *last = first;
    for (int i = 1; i < CROWD; i++)
        last = peer_watching(server->address, "ada");
    await_notice(player, "200 watching");

    int overlays = 0;
    for (; !strstr(notice_of(first), "200 watching"); overlays++)
        peer_await(first, REPLY_OVERLAY);
    assert_true(overlays < CROWD / 4);
    peer_close(last);
    await_notice(player, "199 watching");
}

TEST(a_spectator_is_told_of_leaving_and_ending_and_follows_into_the_next_game)
{
    struct server *server = server_start(NULL);
    struct peer *player = peer_playing(server->address, "ada", NULL);
    struct peer *spectator = peer_watching(server->address, "ada");
    peer_close(player);
    await_notice(spectator, "ada has left");

    player = peer_playing(server->address, "ada", NULL);
    await_notice(spectator, "Following ada");
    play_a_little_and_quit(player);
    await_notice(spectator, "ada's game is over");
    assert_same_screen(&spectator->screen, &player->screen);
    assert_contains(chat_of(spectator), test_format("<> ada has left.\n<> ada is back.\n<> ada's game is over: %s.",
                                                    player->screen.ending.cause));

    peer_open(player, REQUEST(PLAY, .play.is_new = true));
    await_notice(spectator, "Following ada");
    assert_int_equal(spectator->view.game, player->view.game);
    assert_same_screen(&spectator->screen, &player->screen);
    peer_send_keys(spectator, "q");
    peer_await_bye(spectator, BYE_LEFT);
}

TEST(next_and_previous_go_round_the_open_games_by_name)
{
    struct server *server = server_start(NULL);
    peer_playing(server->address, "dee", NULL);
    struct peer *spectator = peer_watching(server->address, "dee");
    peer_press(spectator, "n");
    assert_contains(chat_of(spectator), "no other game");

    peer_playing(server->address, "Bob", NULL);
    peer_playing(server->address, "ada", NULL);
    peer_press(peer_playing(server->address, "cy", NULL), "|!<escape>");
    const char *keys = "nnnppp", *const *names = ARGS("ada", "Bob", "dee", "Bob", "ada", "dee");
    for (int i = 0; keys[i]; i++) {
        peer_press(spectator, test_format("%c", keys[i]));
        assert_string_equal(spectator->view.name, names[i]);
    }
}

TEST(tv_waits_for_a_game_shows_the_liveliest_and_moves_on)
{
    struct server *server = server_start(NULL);
    struct peer *early = in_lobby(peer_greeted(server->address));
    peer_press(early, "t?\"n");
    assert_contains(notice_of(early), "nothing to show");
    struct peer *quiet = peer_playing(server->address, "ada", NULL);
    await_view(early, VIEW_WATCH, "ada");

    struct peer *busy = peer_playing(server->address, "bob", NULL);
    for (int i = 0; i < 10; i++)
        peer_press(busy, "<escape>");
    /* Anybody's arrival has the roster taken again. */
    struct peer *third = peer_playing(server->address, "cy", NULL);
    struct peer *viewer = in_lobby(peer_greeted(server->address));
    peer_press(viewer, "t");
    assert_string_equal(viewer->view.name, "bob");
    assert_contains(notice_of(viewer), "TV: bob");

    peer_close(third);
    peer_close(busy);
    await_view(viewer, VIEW_WATCH, "ada");
    peer_press(quiet, "|!");
    await_notice(viewer, "nothing to show");
    assert_contains(screen_printed(&viewer->screen), "The dungeon is quiet");
}

TEST(tv_shows_an_ending_and_then_another_game)
{
    struct server *server = server_start(NULL);
    struct peer *player = peer_playing(server->address, "ada", NULL);
    struct peer *viewer = peer_watching(server->address, "ada"), *follower = peer_watching(server->address, "ada");
    peer_press(viewer, "t");
    peer_playing(server->address, "bob", NULL);
    play_a_little_and_quit(player);
    await_notice(viewer, "TV: ada's game is over");
    assert_same_screen(&viewer->screen, &player->screen);
    await_view(viewer, VIEW_WATCH, "bob");

    peer_press(player, "\"gg<enter>");
    peer_sync(follower);
    assert_string_equal(follower->view.name, "ada");
    assert_contains(chat_of(follower), "<ada> gg");
}

TEST(closing_a_game_sends_spectators_away_and_lasts)
{
    struct server *server = server_start(NULL);
    struct peer *player = peer_playing(server->address, "ada", NULL);
    struct peer *direct = peer_watching(server->address, "ada"), *visitor = in_lobby(peer_greeted(server->address));
    int64_t game = player->view.game;
    peer_press(visitor, "<enter>");
    peer_press(player, "|!");
    assert_contains(panel_of(player), "[x] Close");
    assert_string_equal(notice_of(player), "");
    peer_await_bye(direct, BYE_LEFT);
    await_text(visitor, "ada's game is closed to spectators.");
    assert_contains(screen_printed(&visitor->screen), "closed");

    server_kill(server);
    server_restart(server);
    struct peer *guest = peer_greeted(server->address);
    peer_refused(guest, REPLAY(game), ERROR_DENIED);
    peer_refused(guest, EXPORT(game, "cast", 0), ERROR_DENIED);
    player = peer_playing(server->address, "ada", NULL);
    peer_refused(guest, WATCH("ada"), ERROR_DENIED);
    peer_open(peer_logged_in(server->address, "ada"), REPLAY(game));

    play_a_little_and_quit(player);
    peer_open(guest, REPLAY(game));
    peer_open(player, REQUEST(PLAY, .play.is_new = true));
    peer_refused(guest, WATCH("ada"), ERROR_DENIED);
    peer_press(player, "|!<escape>");
    peer_open(guest, WATCH("ada"));
}

TEST(chat_takes_no_turn_and_steals_no_key)
{
    struct server *server = server_start(NULL);
    struct peer *player = peer_playing(server->address, "ada", SEEDED(3));
    struct peer *bob = watching_as(server->address, "bob", "ada"), *guest = peer_watching(server->address, "ada");
    struct twin *twin = twin_new("ada", 3, false);

    peer_press(player, "i");
    peer_press(bob, "\"  mind the 蝙蝠蝠<backspace> oops<ctrl-w>");
    assert_string_equal(prompt_of(bob), "Say:   mind the 蝙蝠 ");
    peer_press(bob, "<enter>");
    peer_press(player, "<escape>s\"Qy, hjkl<enter>|Qy<escape>\"never mind<escape>s");
    twin_press(twin, "i<escape>ss");
    assert_same_screen(&player->screen, &twin->screen);
    assert_string_equal(prompt_of(player), "");

    peer_sync(guest);
    assert_string_equal(chat_of(player), "<bob> mind the 蝙蝠\n<ada> Qy, hjkl\n");
    assert_string_equal(chat_of(guest), chat_of(player));
    peer_press(guest, "\"");
    assert_string_equal(prompt_of(guest), "");
    assert_contains(chat_of(guest), "Guests can only read");
    peer_press(guest, "|");
    assert_contains(panel_of(guest), "Logged in: bob\n\n<bob> mind the 蝙蝠\n");
}

TEST(chat_is_limited_in_length_and_in_rate_for_an_account)
{
    struct server *server = server_start(NULL);
    struct peer *player = peer_playing(server->address, "ada", NULL);
    struct peer *bob = watching_as(server->address, "bob", "ada"), *again = watching_as(server->address, "bob", "ada");
    peer_press(bob, test_format("\"   <enter>\"%0300d<enter>", 0));
    peer_sync(player);
    assert_string_equal(chat_of(player), test_format("<bob> %0160d\n", 0));

    for (int i = 0; i < 10 && !again->overlay.prompt; i++)
        peer_press(again, "\"more<enter>");
    assert_contains(prompt_of(again), "Too fast");
    peer_press(bob, "\"and more<enter>");
    peer_sync(player);
    assert_lacks(chat_of(player), "and more");
}

TEST(the_player_can_mute_one_or_all)
{
    struct server *server = server_start(NULL);
    struct peer *player = peer_playing(server->address, "ada", NULL);
    struct peer *cy = watching_as(server->address, "cy", "ada"), *bob = watching_as(server->address, "bob", "ada");
    peer_press(bob, "\"one<enter>");
    peer_press(player, "|a");
    assert_contains(panel_of(player), "a     [x] Mute bob");
    assert_lacks(panel_of(player), "> one");

    bob = watching_as(server->address, "BOB", "ada");
    peer_press(bob, "\"two<enter>");
    peer_press(cy, "\"three<enter>");
    peer_press(player, "*<escape>");
    peer_press(cy, "\"four");
    assert_contains(prompt_of(cy), "spectators only");
    peer_press(cy, "<enter>");
    peer_press(player, "\"five<enter>");
    assert_string_equal(chat_of(player), "<bob> one\n<cy> three\n<ada> five\n");
    assert_contains(chat_of(cy), "<bob> two\n<cy> three\n<cy> four\n");

    server_stop(server);
    server_restart(server);
    player = peer_playing(server->address, "ada", NULL);
    peer_press(player, "|");
    assert_contains(panel_of(player), "[x] Mute everyone");
}

TEST(a_prompt_left_open_does_not_pass_to_the_next_connection_or_view)
{
    struct server *server = server_start(NULL);
    struct peer *first = peer_playing(server->address, "ada", NULL), *bob = watching_as(server->address, "bob", "ada");
    peer_press(first, "\"half a li");
    struct peer *second = peer_playing(server->address, "ada", NULL);
    peer_press(second, "s|");
    assert_int_equal(second->screen.step, 1);
    peer_press(bob, "\"half");
    assert_string_equal(prompt_of(in_lobby(bob)), "");
    assert_string_equal(panel_of(in_lobby(second)), "");
}
