#include "common/screen/printout.h"
#include "common/width.h"
#include "tests/spectating/company.h"

static const char *shown(const struct peer *peer)
{
    return screen_printed(&peer->screen);
}

TEST(the_lobby_shows_games_as_they_change)
{
    struct server *server = server_start(NULL);
    struct peer *guest = in_lobby(peer_greeted(server->address));
    assert_int_equal(guest->view.kind, VIEW_LOBBY);
    assert_contains(shown(guest), "Nobody is playing");

    struct peer *player = peer_playing(server->address, "ada", WIZARD(1));
    peer_press(player, "<ctrl-g>7<enter>");
    peer_watching(server->address, "ada");
    await_text(guest, "1 playing, 1 watching");
    assert_contains(shown(guest), "@ ada                       7     12/12  ########  classic (wiz)");
    assert_int_equal(guest->screen.step, 0);
    peer_close(player);
    await_text(guest, "Nobody is playing");
}

TEST(every_key_raises_the_step_and_every_page_has_an_ascii_form)
{
    struct server *server = server_start(NULL);
    play_a_little_and_quit(peer_playing(server->address, "ada", NULL));
    peer_playing(server->address, "bob", NULL);
    struct peer *visitor = in_lobby(peer_logged_in(server->address, "ada"));
    const char *keys = "s2ss3s45n<escape>jk<end><home><pagedown><pageup><left><right><tab>?x<click-3,11><inspect-70,"
                       "900>4imlxxi<escape>/b<enter>é<ctrl-x>lrcdn";
    struct request request = {.type = REQUEST_KEY};
    uint32_t step = 0;
    for (struct bytes script = bytes_of(keys); chord_take(&script, &request.key.chord);) {
        peer_send(visitor, &request);
        peer_sync(visitor);
        assert_int_equal(visitor->screen.step, ++step);
        const struct display_map *map = &visitor->screen.map;
        for (int i = 0; i < map->width * map->height; i++)
            assert_true(glyph_ascii(glyph_code_point(display_map_cell(map, i))) != '?' ||
                        glyph_code_point(display_map_cell(map, i)) == '?');
    }
}

TEST(many_games_are_paged_sorted_and_found)
{
    struct server *server = server_start(NULL);
    for (int i = 29; i >= 0; i--) {
        struct peer *player = peer_playing(server->address, test_format("p%02d", i), WIZARD(1));
        if (i == 17)
            peer_press(player, "<ctrl-g>9<enter>");
    }
    struct peer *guest = in_lobby(peer_greeted(server->address));
    peer_press(guest, "s");
    assert_contains(shown(guest), "page 1 of 3");
    assert_contains(focused_row(guest), "p00");
    peer_press(guest, "j<pagedown>");
    assert_contains(focused_row(guest), "p11");
    assert_lacks(shown(guest), "p09");
    peer_press(guest, "<end>j");
    assert_contains(focused_row(guest), "p29");
    peer_press(guest, "ss");
    assert_contains(shown(guest), "deepest first");
    assert_contains(focused_row(guest), "p17");

    peer_press(guest, "/P21<enter><enter>");
    assert_string_equal(guest->view.name, "p21");
    peer_press(guest, "q");
    assert_int_equal(guest->view.kind, VIEW_LOBBY);
    assert_contains(focused_row(guest), "p21");
    /* The selection stays on its game when another pushes it down. */
    peer_playing(server->address, "abe", NULL);
    await_text(guest, "31 playing");
    assert_contains(focused_row(guest), "p21");
}

TEST(a_player_goes_from_the_lobby_to_a_game_and_back)
{
    struct server *server = server_start(NULL);
    struct peer *ada = in_lobby(peer_logged_in(server->address, "ada"));
    peer_press(ada, "p");
    assert_int_equal(ada->view.kind, VIEW_PLAY);
    int64_t game = ada->view.game;
    /* No turn passes, since the seed is random and some would kill the hero. */
    peer_press(ada, "i<escape>S");
    if (ada->screen.prompt)
        peer_press(ada, "y");
    assert_int_equal(ada->view.kind, VIEW_LOBBY);
    assert_contains(shown(ada), "p Continue on level 1");

    peer_press(ada, "nj<enter>");
    assert_contains(ada->screen.prompt, "Give up your game on level 1");
    peer_press(ada, "np");
    assert_int_equal(ada->view.game, game);
    peer_press(in_lobby(ada), "nj<enter>y");
    assert_int_not_equal(ada->view.game, game);
    const msgpack_object *rows = list_rows(ada, REQUEST(LIST, .list.what = bytes_of("games")));
    assert_string_equal(field_text(value_at(rows, 0), "dungeon"), "classic");

    peer_press(ada, "Qy<enter>");
    assert_contains(shown(ada), "p Play");
    peer_send_keys(ada, "q");
    peer_await_bye(ada, BYE_LEFT);
}

TEST(scores_and_recent_games_lead_to_their_replays)
{
    struct server *server = server_start(NULL);
    struct peer *ada = in_lobby(peer_logged_in(server->address, "ada"));
    peer_press(ada, "2s"); /* From delve to classic, which is what a request with no dungeon plays. */
    for (int i = 0; i < 15; i++) {
        struct peer *player = peer_playing(server->address, test_format("p%02d", i), NULL);
        play_a_little_and_quit(player);
    }
    await_text(ada, "page 1 >");
    peer_press(ada, "s");
    assert_contains(shown(ada), "No game has been finished");
    peer_press(ada, "5");
    assert_contains(shown(ada), "You have finished no game");

    peer_press(ada, "4<end>");
    assert_contains(focused_row(ada), "15 p00");
    peer_press(ada, "<enter>");
    assert_int_equal(ada->view.kind, VIEW_REPLAY);
    assert_string_equal(ada->view.name, "p00");
    peer_press(ada, "q");
    assert_contains(focused_row(ada), "15 p00");
}

TEST(a_guest_is_asked_for_secrets_by_the_client)
{
    struct server *server = server_start(ARGS("auth=password"));
    struct peer *guest = in_lobby(peer_greeted(server->address));
    peer_press(guest, "p");
    assert_int_equal(guest->overlay.ask, ASK_LOGIN);
    peer_press(guest, "r");
    assert_int_equal(guest->overlay.ask, ASK_REGISTER);
    peer_ask(guest, REQUEST(LOGIN, .login = {bytes_of("ada"), bytes_of("a long password"), .is_new = true}));
    await_text(guest, "Welcome, ada");
    peer_press(guest, "c");
    assert_int_equal(guest->overlay.ask, ASK_PASSWORD);
    assert_int_equal(guest->view.kind, VIEW_LOBBY);

    struct peer *newcomer = in_lobby(peer_greeted(server->address));
    peer_press(newcomer, "p");
    peer_ask(newcomer, REQUEST(LOGIN, .login = {bytes_of("bob"), bytes_of("a long password"), .is_new = true}));
    await_view(newcomer, VIEW_PLAY, "bob");
}

TEST(a_banner_is_broken_into_lines_and_wide_ones_go_to_the_notice)
{
    const char *banner = test_format("banner=First line\\nДобро пожаловать\\n地牢へようこそ\\n%070d wrapped here", 0);
    struct peer *guest = in_lobby(peer_greeted(server_start(ARGS(banner))->address));
    const struct display_map *map = &guest->screen.map;
    assert_contains(shown(guest), "| First line  ");
    assert_contains(shown(guest), "| wrapped here  ");
    assert_int_equal(glyph_code_point(display_map_get(map, (struct point){2, 2})), 0x414);
    for (int i = 0; i < map->width * map->height; i++)
        assert_int_equal(width_of_code_point(glyph_code_point(display_map_cell(map, i))), 1);
    await_notice(guest, "地牢へようこそ");
}

static void click_on(struct peer *peer, const char *how, const char *text)
{
    struct buffer rows = {0};
    printout_map(&rows, &peer->screen.map, CHARSET_ASCII);
    const char *all = buffer_text(&rows), *found = strstr(all, text);
    REQUIRE(found);
    struct point at = {0, 0};
    for (; all < found; all++)
        at = *all == '\n' ? (struct point){0, at.y + 1} : (struct point){at.x + 1, at.y};
    buffer_free(&rows);
    /* Whatever can be clicked shows on a terminal of 40 columns. */
    assert_true(at.x + (int)strlen(text) <= 40);
    peer_press(peer, test_format("<%s-%d,%d>", how, at.x, at.y));
}

TEST(a_mouse_works_the_lobby_within_forty_columns)
{
    struct server *server = server_start(NULL);
    for (int i = 0; i < 12; i++)
        play_a_little_and_quit(peer_playing(server->address, test_format("p%02d", i), NULL));
    struct peer *ada = in_lobby(peer_logged_in(server->address, "ada"));
    assert_contains(choices_of(&ada->screen.facts.lists[FACT_CHOICES]), "p Play delve\nn New game\n");
    click_on(ada, "click", "4 Recent");
    click_on(ada, "click", ">");
    click_on(ada, "click", "p00");
    assert_contains(focused_row(ada), "p00");
    click_on(ada, "inspect", "p01");
    assert_contains(shown(ada), "Game 2: p01");
    peer_press(ada, "<click-0,0>");
    click_on(ada, "click", "p01");
    assert_int_equal(ada->view.kind, VIEW_REPLAY);
    peer_press(ada, "q");

    click_on(ada, "click", "d Daily");
    assert_string_equal(choices_of(&ada->screen.facts.lists[FACT_CHOICES]), "y Yes\nn No\n");
    click_on(ada, "click", "q Quit");
    assert_null(ada->screen.prompt);
    click_on(ada, "click", "n New game");
    click_on(ada, "click", "suites");
    click_on(ada, "click", "Enter Start");
    play_a_little_and_quit(ada);
    peer_press(ada, "<enter>");
    click_on(ada, "click", "p Play suites");
    assert_int_equal(ada->view.kind, VIEW_PLAY);
}

TEST(a_game_of_the_release_has_a_summary_and_a_last_map)
{
    const char *data = test_format("%s/data", test_folder());
    process_run(ARGS("cp", "-R", (YENDOR_SOURCE_DIR "/tests/upgrade/fixtures/1.0.0/stopped/data"), data));
    struct peer *guest = in_lobby(peer_greeted(server_start_in(data, NULL)->address));
    peer_press(guest, "4i");
    assert_contains(shown(guest), "HERE STOPS");
    assert_contains(shown(guest), "Fate     killed by a dragon");
    peer_press(guest, "m");
    assert_null(guest->screen.panel);
    assert_contains(shown(guest), "Hp: ");
    peer_press(guest, "m<escape>");
    assert_contains(shown(guest), "i Summary");
    peer_press(guest, "i<enter>");
    assert_int_equal(guest->view.game, 3);
}

TEST(the_summary_of_todays_daily_gives_nothing_away)
{
    struct server *server = server_start(NULL);
    play_a_little_and_quit(peer_playing(server->address, "ada", REQUEST(PLAY, .play.daily = true)));
    struct peer *guest = in_lobby(peer_greeted(server->address));
    peer_press(guest, "3i");
    assert_contains(shown(guest), "finish your own try");
    assert_contains(shown(guest), "withheld");
    assert_int_equal(guest->screen.status.count, 0);
    peer_press(guest, "m");
    assert_contains(shown(guest), "i Summary");
}

TEST(a_long_banner_takes_the_whole_width)
{
    const char *banner = test_format("banner=%076d\\n%076d\\n%076d", 1, 2, 3);
    struct peer *guest = in_lobby(peer_greeted(server_start(ARGS(banner))->address));
    assert_contains(shown(guest), test_format("| %076d |", 3));
}

TEST(a_deleted_account_leaves_a_table_that_is_on_show)
{
    struct server *server = server_start(NULL);
    struct peer *ada = peer_playing(server->address, "ada", REQUEST(PLAY, .play.seed = number_of(1)));
    peer_press(ada, "ssssssssssssQy");
    struct peer *guest = in_lobby(peer_greeted(server->address));
    peer_press(guest, "4");
    await_text(guest, "ada");
    process_run(ARGS(YENDORD, "admin", "--data", server->data, "delete", "ada"));
    await_text(guest, "No game has been finished");
}
