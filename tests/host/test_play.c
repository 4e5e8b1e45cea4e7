/* Playing and watching, over real sockets. */
#include "tests/host/playing.h"

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#define STEPS "hjklyubn"

TEST(a_player_sees_what_the_game_draws)
{
    struct peer *ada = peer_playing(server_start(NULL)->address, "ada", SEEDED(7));
    struct twin *twin = twin_new("ada", 7, false);
    assert_int_equal(ada->view.kind, VIEW_PLAY);
    assert_string_equal(ada->view.name, "ada");
    assert_same_screen(&ada->screen, &twin->screen);

    struct rng rng = rng_stream(1, "keys", 0);
    for (int i = 0; i < 200 && !twin->screen.ending.outcome; i++) {
        const char *key = random_keys(&rng, STEPS "HJKLs.i? ", 1);
        peer_send_keys(ada, key);
        peer_await(ada, REPLY_FRAME);
        twin_press(twin, key);
        assert_same_screen(&ada->screen, &twin->screen);
    }
}

TEST(a_late_spectator_ends_with_the_players_screen)
{
    struct server *server = server_start(NULL);
    struct peer *ada = peer_playing(server->address, "ada", WIZARD(3));
    struct rng rng = rng_stream(2, "keys", 0);
    peer_press(ada, random_keys(&rng, STEPS, 40));
    peer_press(ada, "i");

    struct peer *spectator = peer_watching(server->address, "ADA");
    assert_int_equal(spectator->view.kind, VIEW_WATCH);
    assert_int_equal(spectator->view.game, ada->view.game);
    assert_non_null(spectator->screen.panel);
    assert_same_screen(&spectator->screen, &ada->screen);

    peer_press(ada, test_format("<escape>%s<ctrl-n>%s", random_keys(&rng, STEPS, 40), random_keys(&rng, STEPS, 40)));
    peer_sync(spectator);
    assert_int_equal(spectator->view.kind, VIEW_WATCH);
    assert_same_screen(&spectator->screen, &ada->screen);
}

TEST(a_spectator_who_stops_reading_holds_up_nobody_and_gets_a_keyframe)
{
    enum { ROUNDS = 50, PANELS_A_ROUND = 20 };
    struct server *server = server_start(NULL);
    struct peer *ada = peer_playing(server->address, "ada", SEEDED(3));
    struct peer *spectator = peer_watching(server->address, "ada");
    for (int i = 0; i < ROUNDS * PANELS_A_ROUND; i++)
        peer_press(ada, "?<escape>");

    peer_sync(spectator);
    assert_same_screen(&spectator->screen, &ada->screen);
    assert_true(spectator->keyframes > 1);
    assert_true(ada->frame_bytes > 1000 * 1000);
    assert_true(spectator->frame_bytes < 400 * 1000);
}

TEST(a_spectators_keys_change_nothing)
{
    struct server *server = server_start(NULL);
    struct peer *ada = peer_playing(server->address, "ada", SEEDED(3));
    struct peer *spectator = peer_logged_in(server->address, "ada");
    peer_open(spectator, REQUEST(WATCH, .watch.name = bytes_of("ada")));
    peer_press(spectator, "hjkls.>");
    peer_sync(ada);
    assert_int_equal(ada->frames, 1);
    assert_int_equal(spectator->screen.step, 0);
}

TEST(a_second_connection_takes_the_game_over)
{
    struct server *server = server_start(NULL);
    struct peer *first = peer_playing(server->address, "ada", NULL);
    struct peer *spectator = peer_watching(server->address, "ada");
    peer_press(first, "s");

    struct peer *second = peer_playing(server->address, "Ada", NULL);
    peer_await_bye(first, BYE_REPLACED);
    assert_int_equal(second->view.game, first->view.game);
    assert_same_screen(&second->screen, &first->screen);
    peer_press(second, "s");
    peer_sync(spectator);
    assert_same_screen(&spectator->screen, &second->screen);
}

TEST(a_player_who_reconnects_finds_the_game_as_it_was_with_its_prompt)
{
    struct server *server = server_start(NULL);
    struct peer *before = peer_playing(server->address, "ada", SEEDED(5));
    struct twin *twin = twin_new("ada", 5, false);
    peer_press(before, "lljd");
    assert_true(before->screen.prompt || before->screen.panel);
    peer_close(before);

    struct peer *after = peer_playing(server->address, "ada", SEEDED(6));
    assert_same_screen(&after->screen, &before->screen);
    peer_press(after, "a");
    twin_press(twin, "lljda");
    assert_same_screen(&after->screen, &twin->screen);
}

TEST(saving_says_goodbye_and_the_game_goes_on_later)
{
    struct server *server = server_start(NULL);
    struct peer *before = peer_playing(server->address, "ada", NULL);
    peer_send_keys(before, "sSss");
    peer_await_bye(before, BYE_LEFT);
    assert_int_equal(before->screen.step, 2);
    assert_same_screen(&peer_playing(server->address, "ada", NULL)->screen, &before->screen);
}

TEST(the_last_screen_stays_until_it_is_dismissed)
{
    struct server *server = server_start(NULL);
    struct peer *ada = peer_playing(server->address, "ada", SEEDED(9));
    peer_press(ada, "Qyhjk");
    assert_int_equal(ada->screen.ending.outcome, OUTCOME_QUIT);
    assert_int_equal(ada->screen.ending.seed, 9);
    assert_non_null(ada->screen.panel);
    peer_send_keys(ada, "<enter>");
    peer_await_bye(ada, BYE_LEFT);
    assert_int_not_equal(peer_playing(server->address, "ada", NULL)->view.game, ada->view.game);
}

TEST(a_new_game_abandons_the_old_one_unless_it_is_refused)
{
    struct peer *ada = peer_playing(server_start(ARGS("wizard=no"))->address, "ada", SEEDED(1));
    int64_t first = ada->view.game;
    peer_refused(ada, REQUEST(PLAY, .play.is_new = true, .play.wizard = true), ERROR_DENIED);
    assert_contains(
        peer_refused(ada, REQUEST(PLAY, .play.is_new = true, .play.dungeon = bytes_of("moon")), ERROR_NOT_FOUND),
        "classic, suites");
    peer_press(ada, "s");
    assert_int_equal(ada->screen.step, 1);

    peer_open(ada, REQUEST(PLAY, .play.is_new = true));
    assert_int_not_equal(ada->view.game, first);
    assert_int_equal(ada->screen.step, 0);
    peer_refused(ada, REQUEST(PLAY, .play.game = number_of((uint64_t)first)), ERROR_NOT_FOUND);
}

TEST(requests_out_of_order_are_refused_and_the_connection_goes_on)
{
    struct peer *peer = peer_connect(server_start(NULL)->address);
    peer_refused(peer, &(struct request){.type = REQUEST_PING}, ERROR_STATE);
    peer_refused(peer, REQUEST(HELLO, .hello.version = number_of(2)), ERROR_VERSION);
    peer_ask(peer, REQUEST(HELLO, .hello.version = number_of(1)));
    peer_refused(peer, SEEDED(1), ERROR_STATE);
    peer_refused(peer, REQUEST(KEY, .key.chord = {'h', 0}), ERROR_STATE);
    peer_refused(peer, REQUEST(WATCH, .watch.name = bytes_of("nobody")), ERROR_NOT_FOUND);
    assert_contains(peer_refused(peer, REQUEST(LOGIN, .login.name = bytes_of("9 lives")), ERROR_INVALID), NAME_RULE);
    peer_sync(peer);
}

TEST(requests_may_come_a_byte_at_a_time_or_all_at_once_before_a_half_close)
{
    struct server *server = server_start(NULL);
    struct buffer script = {0};
    request_encode(&script, REQUEST(HELLO, .hello.version = number_of(1)));
    request_encode(&script, REQUEST(LOGIN, .login.name = bytes_of("ada")));
    request_encode(&script, REQUEST(PLAY, .play.seed = number_of(4), .play.is_new = true));
    request_encode(&script, REQUEST(KEY, .key.chord = {'l', 0}));
    struct twin *twin = twin_new("ada", 4, false);
    twin_press(twin, "l");

    const size_t piece_sizes[] = {1, script.size};
    for (size_t i = 0; i < COUNT_OF(piece_sizes); i++) {
        struct peer *peer = peer_connect(server->address);
        for (size_t at = 0; at < script.size; at += piece_sizes[i])
            peer_write(peer, (struct bytes){script.data + at, piece_sizes[i]});
        shutdown(peer->socket, SHUT_WR);
        while (peer_read(peer))
            continue;
        assert_same_screen(&peer->screen, &twin->screen);
    }
    buffer_free(&script);
}

static bool has_ipv6(void)
{
    struct sockaddr_in6 loopback = {.sin6_family = AF_INET6, .sin6_addr = IN6ADDR_LOOPBACK_INIT};
    int probe = socket(AF_INET6, SOCK_STREAM, 0);
    if (probe < 0)
        return false;
    bool bound = bind(probe, (struct sockaddr *)&loopback, sizeof loopback) == 0;
    close(probe);
    return bound;
}

TEST(one_game_is_reached_over_ipv4_ipv6_and_a_unix_socket_even_after_a_kill)
{
    const char *settings[] = {test_format("listen=unix:%s/socket", test_folder()), "listen=[::1]:0", NULL};
    if (!has_ipv6())
        settings[1] = "listen=127.0.0.1:0";
    struct server *server = server_start(settings);
    server_kill(server);
    server_restart(server);

    struct peer *ada = peer_playing(server->address, "ada", NULL);
    for (int i = 0; i < 2; i++) {
        const char *address = process_read_line(server->process) + strlen("listening on ");
        assert_same_screen(&peer_watching(address, "ada")->screen, &ada->screen);
    }
    server_stop(server);
}

TEST(a_key_costs_at_most_32_bytes_over_random_walks_on_level_1)
{
    enum { WALKS = 20, KEYS = 500 };
    struct server *server = server_start(NULL);
    struct rng rng = rng_stream(3, "keys", 0);
    size_t bytes = 0, keys = 0;
    for (int seed = 0; seed < WALKS; seed++) {
        struct peer *walker = peer_playing(server->address, test_format("walker%d", seed), SEEDED(seed));
        size_t keyframe = walker->frame_bytes;
        peer_press(walker, random_keys(&rng, STEPS, KEYS));
        bytes += walker->frame_bytes - keyframe;
        keys += walker->screen.step;
    }
    print_message("%.1f bytes a key over %zu keys\n", (double)bytes / (double)keys, keys);
    assert_true(bytes <= 32 * keys);
}

TEST(a_key_pressed_before_an_alarm_was_seen_is_void_and_stays_so_after_a_crash)
{
    struct server *server = server_start(NULL);
    struct peer *ada = peer_playing(server->address, "ada", SEEDED(11));
    struct twin *twin = twin_new("ada", 11, false);
    struct rng rng = rng_stream(4, "keys", 0);
    while (twin->screen.step == 0 || !game_voids(twin->game, 0, twin->screen.step - 1)) {
        const char *key = random_keys(&rng, STEPS "HJKL", 1);
        twin_press(twin, key);
        peer_press(ada, key);
        REQUIRE(!twin->screen.ending.outcome);
    }
    uint32_t alarm = ada->screen.step;
    peer_send(ada, REQUEST(KEY, .key.chord = {'i', 0}, .key.seen = number_of(alarm - 1)));
    peer_await(ada, REPLY_FRAME);
    assert_int_equal(ada->screen.step, alarm + 1);
    assert_null(ada->screen.panel);

    server_kill(server);
    server_restart(server);
    struct peer *again = peer_playing(server->address, "ada", NULL);
    assert_same_screen(&again->screen, &ada->screen);
    peer_send(again, REQUEST(KEY, .key.chord = {'i', 0}, .key.seen = number_of(alarm)));
    peer_await(again, REPLY_FRAME);
    assert_non_null(again->screen.panel);
}

TEST(live_games_are_listed_a_page_at_a_time)
{
    struct server *server = server_start(NULL);
    peer_playing(server->address, "ada", NULL);
    peer_playing(server->address, "bo", REQUEST(PLAY, .play.dungeon = bytes_of("Suites")));
    struct peer *gone = peer_playing(server->address, "cy", NULL);
    peer_send_keys(gone, "S");
    peer_await_bye(gone, BYE_LEFT);

    struct peer *guest = peer_greeted(server->address);
    assert_int_equal(value_count(list_rows(guest, REQUEST(LIST, .list.what = bytes_of("games")))), 2);
    const msgpack_object *rows = list_rows(
        guest, REQUEST(LIST, .list.what = bytes_of("games"), .list.limit = number_of(1), .list.offset = number_of(1)));
    assert_int_equal(value_count(rows), 1);
    assert_string_equal(field_text(value_at(rows, 0), "name"), "bo");
    assert_string_equal(field_text(value_at(rows, 0), "dungeon"), "suites");
    assert_int_equal(field_number(value_at(rows, 0), "depth"), 1);
}

TEST(a_private_server_shows_plans_and_ends_with_its_last_client)
{
    const struct request *plan = REQUEST(PLAN, .plan.source = bytes_of("suites"), .plan.seed = number_of(1));
    peer_refused(peer_greeted(server_start(NULL)->address), plan, ERROR_DENIED);

    struct server *server = server_start(ARGS("private=yes"));
    struct peer *designer = peer_greeted(server->address);
    assert_contains(peer_refused(designer, REQUEST(PLAN, .plan.source = bytes_of("/no/such.plan")), ERROR_INVALID),
                    "/no/such.plan");
    peer_open(designer, plan);
    assert_int_equal(designer->view.kind, VIEW_PLAN);
    const char *first_step = screen_printed(&designer->screen);
    peer_press(designer, "   ");
    assert_string_not_equal(screen_printed(&designer->screen), first_step);
    peer_close(designer);
    assert_int_equal(process_wait(server->process), 0);
}

TEST(a_server_that_cannot_start_says_why_in_one_line)
{
    struct server *running = server_start(NULL);
    const char *data = test_format("%s/data", test_folder());
    const struct {
        const char *const *arguments;
        const char *cause;
    } cases[] = {
        {ARGS(YENDORD, "--frobnicate"), "--frobnicate"},
        {ARGS(YENDORD, "--data", data, "--set", "wizrd=yes"), "wizard"},
        {ARGS(YENDORD, "--data", data, "--set", "max_connections=many"), "many"},
        {ARGS(YENDORD, "--data", data, "--listen", "localhost:http"), "port"},
        {ARGS(YENDORD, "--data", data, "--set", "private=yes", "--listen", running->address), "in use"},
        {ARGS(YENDORD, "--data", data, "--set", "auth=none", "--listen", "0.0.0.0:0"), "auth=none"},
        {ARGS(YENDORD, "--data", running->data, "--listen", "127.0.0.1:0"), "another"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct run_result run = process_run(cases[i].arguments);
        assert_int_not_equal(run.status, 0);
        assert_contains(run.errors, cases[i].cause);
        assert_string_equal(strchr(run.errors, '\n'), "\n");
    }
    assert_string_equal(process_run(ARGS(YENDORD, "--version")).output, "yendord " YENDOR_VERSION "\n");
}
