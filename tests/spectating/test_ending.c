/* What follows the end of a game, and the choices of the host's own panels. */
#include "tests/spectating/company.h"
#include "tests/terminal/tty.h"

static struct peer *finished(const struct server *server, const char *name, const struct request *play)
{
    struct peer *player = peer_playing(server->address, name, play);
    play_a_little_and_quit(player);
    return player;
}

static const char *live_dungeon(struct peer *peer)
{
    return field_text(value_at(list_rows(peer, REQUEST(LIST, .list.what = bytes_of("games"))), 0), "dungeon");
}

/* As a client does for a click on the panel's line that has this text. */
static void choose_line(struct peer *peer, const char *text)
{
    const struct overlay *overlay = &peer->overlay;
    for (int i = 0; i < overlay->choices.count; i++) {
        struct choice choice = overlay->choices.choices[i];
        if (choice.line && strstr(overlay->panel->lines[choice.line - 1].spans[1].text, text)) {
            peer_send(peer, REQUEST(KEY, .key.chord = choice.chord));
            peer_sync(peer);
            return;
        }
    }
    FAIL("no line to click has \"%s\" in %s", text, panel_of(peer));
}

TEST(the_player_alone_sees_their_rank_among_the_best)
{
    struct server *server = server_start(NULL);
    for (int i = 1; i <= 5; i++)
        finished(server, test_format("p%d", i), NULL);
    struct peer *ada = peer_playing(server->address, "ada", NULL), *bob = peer_watching(server->address, "ada");
    play_a_little_and_quit(ada);
    assert_contains(panel_of(ada), "Rank 6 of 6 in classic.");
    assert_contains(panel_of(ada), "    3 p3");
    assert_contains(panel_of(ada), "@     6 ada");
    assert_contains(panel_of(ada), "mace");
    peer_sync(bob);
    assert_same_screen(&bob->screen, &ada->screen);
    assert_string_equal(panel_of(bob), "");
    assert_lacks(fetch_export(bob, ada->view.game, "cast").data, "Rank");
}

TEST(an_unranked_game_says_why)
{
    struct server *server = server_start(NULL);
    assert_contains(panel_of(finished(server, "ada", WIZARD(1))), "Unranked: a wizard's game.");
    assert_contains(panel_of(finished(server, "bob", SEEDED(1))), "Unranked: the seed was chosen.");
    finished(server, "cy", NULL);
    struct peer *hasty = peer_playing(server->address, "di", NULL);
    peer_press(hasty, "Qy");
    assert_contains(panel_of(hasty), "Unranked: given up at the start.");
    assert_contains(panel_of(hasty), "    1 cy");
}

TEST(one_key_starts_again_and_spectators_follow)
{
    struct server *server = server_start(NULL);
    struct peer *ada = finished(server, "ada", REQUEST(PLAY, .play.dungeon = bytes_of("suites")));
    struct peer *bob = peer_watching(server->address, "ada");
    int64_t first = ada->view.game;
    uint32_t step = ada->screen.step;
    const char *result = panel_of(ada);
    peer_press(ada, "hjklyubnHJKLYUBN123456789<up><left><shift-up><tab>xsZafo.> <click-3,3><ctrl-p>");
    peer_send(ada, REQUEST(KEY, .key = {{'p'}, number_of(step - 1)}));
    peer_sync(ada);
    assert_int_equal(ada->screen.step, step);
    assert_string_equal(panel_of(ada), result);

    peer_press(ada, "p");
    assert_true(ada->view.game > first && !ada->screen.ending.outcome);
    assert_true(!ada->overlay.panel && !ada->overlay.prompt && ada->overlay.choices.count == 0);
    assert_string_equal(live_dungeon(ada), "suites");
    peer_sync(bob);
    assert_int_equal(bob->view.game, ada->view.game);

    peer_press(ada, "Qyd9<escape>");
    choose_line(ada, "another dungeon");
    choose_line(ada, "classic");
    assert_string_equal(live_dungeon(ada), "classic");
    peer_send_keys(ada, "Qy<escape>");
    peer_await_bye(ada, BYE_LEFT);
}

TEST(the_last_map_is_uncovered_and_covered_again)
{
    struct server *server = server_start(NULL);
    struct peer *ada = finished(server, "ada", SEEDED(1)), *bob = peer_watching(server->address, "ada");
    choose_line(ada, "last map");
    assert_true(!ada->overlay.panel && !ada->screen.panel);
    peer_press(ada, "hh");
    assert_false(point_equal(ada->screen.focus, bob->screen.focus));
    peer_press(ada, "m\"well<enter>");
    assert_contains(panel_of(ada), "Play classic again");
    peer_sync(bob);
    assert_same_screen(&ada->screen, &bob->screen);
}

TEST(after_the_daily_comes_an_ordinary_game)
{
    struct server *server = server_start(NULL);
    finished(server, "bob", NULL);
    struct peer *ada = finished(server, "ada", REQUEST(PLAY, .play.daily = true));
    assert_contains(panel_of(ada), "Rank 1 of 1 in the daily.");
    assert_lacks(panel_of(ada), "--seed");
    choose_line(ada, "not the daily");
    peer_press(ada, "Qy");
    assert_true(ada->screen.ending.has_seed);
}

static bool gives_a_tip(struct peer *player, const struct request *play)
{
    bool has_tip = false;
    peer_open(player, play);
    for (int i = 0; i < 12; i++) {
        peer_press(player, "x");
        for (int j = 0; j < player->screen.message_count; j++)
            has_tip |= strstr(player->screen.messages[j].text, "Tip:") != NULL;
    }
    play_a_little_and_quit(player);
    return has_tip;
}

TEST(only_an_accounts_first_game_gives_hints)
{
    struct peer *ada = peer_logged_in(server_start(NULL)->address, "ada");
    assert_false(gives_a_tip(ada, WIZARD(1)));
    assert_true(gives_a_tip(ada, SEEDED(1)));
    assert_false(gives_a_tip(ada, SEEDED(1)));
}

TEST(a_refused_start_says_why_and_leaves_the_ending)
{
    struct server *server = server_start(ARGS("limit_local=yes", "new_games_per_minute=1"));
    struct peer *ada = finished(server, "ada", NULL);
    peer_press(ada, "p");
    assert_contains(prompt_of(ada), "Too many new games");
    assert_contains(panel_of(ada), "Rank 1 of 1");
    peer_send_keys(ada, "<enter>");
    peer_await_bye(ada, BYE_LEFT);
}

TEST(a_spectators_click_opens_their_keys_and_never_reaches_the_game)
{
    struct server *server = server_start(NULL);
    struct peer *ada = peer_playing(server->address, "ada", SEEDED(1));
    struct peer *bob = watching_as(server->address, "bob", "ada");
    peer_sync(bob);
    assert_contains(choices_of(&bob->overlay.choices), "q Leave\n");
    peer_press(bob, "<inspect-5,5><click-5,5><click-5,5>");
    choose_line(bob, "Who is here");
    choose_line(bob, "Back");
    peer_sync(ada);
    assert_int_equal(ada->screen.step, 0);

    peer_press(ada, "|");
    choose_line(ada, "Mute bob");
    assert_contains(panel_of(ada), "[x] Mute bob");
    choose_line(ada, "Back");
    assert_int_equal(ada->overlay.choices.count, 0);

    peer_press(bob, "<click-5,5>");
    choose_line(bob, "Replay");
    assert_int_equal(bob->view.kind, VIEW_REPLAY);
    peer_press(bob, "<click-5,5>");
    choose_line(bob, "The end");
    assert_null(bob->overlay.panel);
    assert_contains(choices_of(&bob->overlay.choices), "+ Faster");
    peer_sync(in_lobby(bob));
    assert_int_equal(bob->overlay.choices.count, 0);
}

TEST(the_client_plays_again_and_parts_with_words_about_the_newest_game)
{
    const char *target = test_format("ada@%s", server_start(NULL)->address);
    struct tty *tty = tty_start(ARGS((YENDOR), target, "--play", "--wizard", "--seed", "1"));
    tty_await(tty, "Hp");
    tty_type(tty, "Qy");
    tty_await(tty, "Play classic again");
    tty_type(tty, "p");
    tty_await_gone(tty, "Play classic again");
    tty_type(tty, "\003");
    assert_int_equal(tty_wait(tty), 0);
    assert_contains(tty_text(tty), "Your game is saved.");
}
