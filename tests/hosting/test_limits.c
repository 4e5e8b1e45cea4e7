#include <errno.h>
#include <sys/resource.h>
#include <sys/socket.h>

#include "common/memory.h"
#include "host/env/throttle.h"
#include "host/net/origins.h"
#include "host/net/scheduler.h"
#include "tests/hosting/hosting.h"

#define HOME "192.0.2.1"
#define ELSEWHERE "192.0.2.2"

TEST(a_bucket_allows_a_burst_and_then_the_rate)
{
    struct bucket bucket = {0};
    struct rate ten_a_second = {10, 1000};
    for (int i = 0; i < 10; i++) {
        assert_int_equal(bucket_wait(&bucket, ten_a_second, 5000), 0);
        bucket_charge(&bucket, ten_a_second, 5000);
    }
    assert_int_equal(bucket_wait(&bucket, ten_a_second, 5000), 100);
    assert_int_equal(bucket_wait(&bucket, ten_a_second, 5100), 0);
}

/* Or a commit in the middle of a batch could end it for a hello that has been read. */
TEST(bytes_that_wait_in_a_batch_count_as_input)
{
    struct env *env = memory_alloc(sizeof *env);
    test_defer(free, env);
    REQUIRE(uv_loop_init(&env->loop) == 0);
    struct net net;
    net_init(&net, env, NULL);
    struct connection connection = {.net = &net};
    assert_false(connection_has_input(&connection));
    scheduler_take_input(&connection, bytes_of("\x91"));
    assert_true(connection_has_input(&connection));

    inbox_free(&connection.inbox);
    net_free(&net);
    uv_close((uv_handle_t *)&net.next_pass, NULL);
    uv_close((uv_handle_t *)&net.rate_timer, NULL);
    uv_run(&env->loop, UV_RUN_DEFAULT);
    uv_loop_close(&env->loop);
}

TEST(an_origin_is_an_ipv4_address_or_an_ipv6_64)
{
    const char *const cases[][2] = {{"192.0.2.1", "192.0.2.1"},
                                    {"::ffff:192.0.2.1", "192.0.2.1"},
                                    {"2001:DB8:0:1:a:b:c:d", "2001:db8:0:1::/64"},
                                    {"2001:db8:0:1::/64", "2001:db8:0:1::/64"}};
    char name[IP_TEXT_SIZE];
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_true(origin_name(cases[i][0], name));
        assert_string_equal(name, cases[i][1]);
    }
    assert_false(origin_name("192.0.2.1/64", name) || origin_name("2001:db8::/32", name) || origin_name("ada", name));
}

/* A closed connection keeps its place until the server has noticed. */
static void await_place(const char *listener, const char *address)
{
    for (int got = 0; got != REPLY_OK;) {
        struct peer *peer = peer_connect(listener);
        peer_send(peer, REQUEST(HELLO, .hello = {number_of(PROTOCOL_VERSION), .peer = bytes_of(address)}));
        got = peer_read(peer);
        peer_close(peer);
    }
}

TEST(max_connections_refuses_one_more_in_words_that_it_can_read)
{
    struct server *server = server_start(ARGS("max_connections=2"));
    struct peer *first = peer_greeted(server->address), *second = peer_greeted(server->address);
    assert_contains(turned_away(peer_connect(server->address), NULL, ERROR_LIMIT), "full");
    assert_contains(turned_away(peer_connect_tls(server->address), NULL, ERROR_LIMIT), "full");
    assert_int_equal(peer_read(peer_connect(server->address)), REPLY_ERROR);
    peer_sync(second);
    peer_close(first);
    await_place(server->address, HOME);
}

TEST(max_connections_per_address_counts_a_visitor_by_its_own)
{
    struct server *server = server_start(ARGS(PUBLIC, "max_connections_per_address=2"));
    const char *gateway = gateway_of(server);
    struct peer *first = visitor(gateway, "2001:db8::1");
    visitor(gateway, "2001:db8::2");
    assert_contains(turned_away(peer_connect(gateway), "2001:db8::3", ERROR_LIMIT), "2 connections");
    visitor(gateway, "2001:db8:0:1::1");
    peer_close(first);
    await_place(gateway, "2001:db8::3");

    /* Elsewhere a peer is not believed, and local connections are not limited. */
    for (int i = 0; i < 4; i++)
        visitor(server->address, "2001:db8::2");
}

TEST(limit_local_applies_the_limits_for_each_address_to_local_connections)
{
    struct server *server = server_start(ARGS("limit_local=yes", "max_connections_per_address=1"));
    peer_greeted(server->address);
    turned_away(peer_connect(server->address), NULL, ERROR_LIMIT);
}

TEST(connections_per_minute)
{
    struct server *server = server_start(ARGS(PUBLIC, "limit_local=yes", "connections_per_minute=2"));
    const char *gateway = gateway_of(server);
    for (int i = 0; i < 2; i++) {
        peer_close(visitor(gateway, HOME));
        peer_close(peer_greeted(server->address));
    }
    assert_contains(turned_away(peer_connect(gateway), HOME, ERROR_LIMIT), "Too many connections");
    struct peer *direct = peer_connect(server->address);
    assert_int_equal(peer_read(direct), REPLY_ERROR);
    assert_contains(direct->reply.text, "Too many connections");
    visitor(gateway, ELSEWHERE);
}

TEST(hello_seconds_ends_a_silent_connection_and_a_half_said_hello)
{
    struct server *server = server_start(ARGS("hello_seconds=1"));
    struct peer *greeted = peer_greeted(server->address);
    struct peer *silent = peer_connect(server->address), *stalled = peer_connect(server->address);
    peer_write(stalled, bytes_of("\x92\x01"));
    peer_await_bye(silent, BYE_IDLE);
    peer_await_bye(stalled, BYE_IDLE);
    peer_sync(greeted);
}

static bool has_input(const struct peer *peer)
{
    return recv(peer->socket, &(char){0}, 1, MSG_PEEK | MSG_DONTWAIT) >= 0;
}

TEST(idle_seconds_spares_a_spectator_while_the_game_moves)
{
    struct server *server = server_start(ARGS("idle_seconds=1", "keys_per_second=50"));
    struct peer *ada = peer_playing(server->address, "ada", NULL), *fan = peer_watching(server->address, "ada");
    struct peer *idler = peer_greeted(server->address);
    while (!has_input(idler))
        peer_press(ada, "<escape>");
    peer_await_bye(idler, BYE_IDLE);
    peer_sync(fan);
    assert_int_equal(fan->screen.step, ada->screen.step);

    peer_await_bye(ada, BYE_IDLE);
    assert_same_screen(&peer_playing(server->address, "ada", NULL)->screen, &ada->screen);
}

static const char *repeated(const char *text, int count)
{
    struct buffer all = {0};
    while (count-- > 0)
        buffer_printf(&all, "%s", text);
    char *whole = buffer_take_text(&all);
    test_defer(free, whole);
    return whole;
}

TEST(keys_per_second_drops_no_key)
{
    struct peer *ada = peer_playing(server_start(ARGS("keys_per_second=200"))->address, "ada", NULL);
    peer_press(ada, repeated("<escape>", 300));
    assert_int_equal(ada->screen.step, 300);
}

TEST(keys_per_second_holds_back_a_flood_and_nobody_else)
{
    enum { FLOOD = 2000 };
    struct server *server = server_start(ARGS("keys_per_second=20"));
    struct peer *flooder = peer_playing(server->address, "flooder", NULL);
    peer_send_keys(flooder, repeated("<escape>", FLOOD));
    peer_await(flooder, REPLY_FRAME);
    struct peer *ada = peer_playing(server->address, "ada", NULL);
    peer_press(ada, "sss");
    assert_int_equal(ada->screen.step, 3);
    assert_in_range(peer_watching(server->address, "flooder")->screen.step, 1, FLOOD - 1);
}

TEST(max_queued_bytes_gives_a_stalled_reader_one_keyframe_for_all_that_it_missed)
{
    const char *socket_path = test_format("unix:%s/socket", test_folder());
    struct server *server = server_start(ARGS("max_queued_bytes=1024", test_format("listen=%s", socket_path)));
    struct peer *ada = peer_playing(server->address, "ada", NULL), *stalled = peer_watching(socket_path, "ada");
    for (int i = 0; i < 20; i++)
        peer_press(ada, repeated("i<escape>", 50));
    peer_sync(stalled);
    assert_same_screen(&stalled->screen, &ada->screen);
    assert_int_equal(stalled->keyframes, 2);
    assert_in_range(stalled->frames, 2, ada->frames / 2);
}

TEST(max_queued_bytes_of_0_keeps_every_frame_for_a_stalled_reader)
{
    const char *socket_path = test_format("unix:%s/socket", test_folder());
    struct server *server = server_start(ARGS("max_queued_bytes=0", test_format("listen=%s", socket_path)));
    struct peer *ada = peer_playing(server->address, "ada", NULL), *stalled = peer_watching(socket_path, "ada");
    for (int i = 0; i < 20; i++)
        peer_press(ada, repeated("i<escape>", 50));
    peer_sync(stalled);
    assert_same_screen(&stalled->screen, &ada->screen);
    assert_int_equal(stalled->keyframes, 1);
}

TEST(a_client_that_never_reads_its_answers_is_no_longer_read_from)
{
    enum { MOST_BYTES = 8 << 20 };
    const char *socket_path = test_format("unix:%s/socket", test_folder());
    struct server *server = server_start(ARGS("max_queued_bytes=1024", test_format("listen=%s", socket_path)));
    struct peer *deaf = peer_greeted(socket_path), *other = peer_greeted(server->address);
    const char *pings = repeated("\x91\x08", 1024);
    size_t sent = 0;
    for (int stalls = 0; stalls < 200 && sent < MOST_BYTES; peer_sync(other)) {
        ssize_t count = send(deaf->socket, pings, strlen(pings), MSG_DONTWAIT);
        stalls = count < 0 && errno == EAGAIN ? stalls + 1 : 0;
        sent += count > 0 ? (size_t)count : 0;
    }
    assert_in_range(sent, 1, MOST_BYTES / 2);
    peer_close(deaf);
}

TEST(new_games_per_minute_leaves_the_old_game_alone)
{
    struct server *server = server_start(ARGS("limit_local=yes", "new_games_per_minute=2"));
    struct peer *ada = peer_playing(server->address, "ada", NULL);
    peer_open(ada, NEW_GAME());
    peer_press(ada, "ss");
    assert_contains(peer_refused(ada, NEW_GAME(), ERROR_LIMIT), "Too many new games");
    assert_same_screen(&peer_playing(server->address, "ada", NULL)->screen, &ada->screen);
}

TEST(registrations_per_hour)
{
    struct server *server = server_start(ARGS(PUBLIC, "registrations_per_hour=1"));
    const char *gateway = gateway_of(server);
    peer_ask(visitor(gateway, HOME), registering("ada", "secret"));
    assert_contains(peer_refused(visitor(gateway, HOME), registering("bob", "secret"), ERROR_LIMIT), "registrations");
    peer_ask(visitor(gateway, ELSEWHERE), registering("bob", "secret"));
}

TEST(closed_registration_lets_in_only_those_with_accounts)
{
    struct server *server = server_start(NULL);
    peer_close(peer_logged_in(server->address, "ada"));
    server_stop(server);
    server = server_start_in(server->data, ARGS("registration=no"));
    peer_logged_in(server->address, "ada");
    peer_refused(peer_greeted(server->address), registering("bob", "secret"), ERROR_DENIED);
    server = server_start(ARGS("auth=password", "registration=no"));
    assert_contains(peer_refused(peer_greeted(server->address), registering("bob", "secret"), ERROR_DENIED), "closed");
}

TEST(failed_logins_per_minute_stops_the_guesser_and_not_the_owner)
{
    struct server *server = server_start(ARGS(PUBLIC, "failed_logins_per_minute=1"));
    const char *gateway = gateway_of(server);
    peer_ask(visitor(gateway, HOME), registering("ada", "secret"));
    peer_refused(visitor(gateway, "2001:db8::1"), logging_in("ada", "guess"), ERROR_DENIED);
    peer_refused(visitor(gateway, "2001:db8::2"), logging_in("ADA", "secret"), ERROR_LIMIT);
    peer_ask(visitor(gateway, HOME), logging_in("ada", "secret"));
    assert_lacks(server_log(server), "secret");
    assert_lacks(server_log(server), "guess");
}

TEST(passwords_per_minute_counts_right_ones_too_but_no_token)
{
    struct server *server = server_start(ARGS(PUBLIC, "passwords_per_minute=1"));
    const char *gateway = gateway_of(server);
    const char *token = field_text(peer_ask(visitor(gateway, HOME), registering("ada", "secret")), "token");
    struct peer *again = visitor(gateway, HOME);
    assert_contains(peer_refused(again, logging_in("ada", "secret"), ERROR_LIMIT), "Too many passwords");
    peer_ask(again, REQUEST(LOGIN, .login = {bytes_of("ada"), .token = bytes_of(token)}));
    assert_lacks(server_log(server), token);
}

TEST(log_lines_per_minute_holds_across_connections)
{
    struct server *server = server_start(ARGS("log_lines_per_minute=2"));
    for (int i = 0; i < 20; i++) {
        struct peer *peer = peer_connect(server->address);
        peer_write(peer, bytes_of("GET / HTTP/1.1\r\n\r\n"));
        assert_int_equal(peer_read(peer), REPLY_ERROR);
        peer_close(peer);
    }
    peer_logged_in(server->address, "ada");
    assert_in_range(count_of(server_log(server), "rejected"), 2, 3);
    assert_int_equal(count_of(server_log(server), "dropping-log from=127.0.0.1"), 1);
    assert_contains(server_log(server), "login from=127.0.0.1 name=ada");
}

TEST(few_descriptors_refuse_connections_and_leave_the_store_its_own)
{
    enum { DESCRIPTORS = 96, CROWD = 2 * DESCRIPTORS };
    struct server server = {.data = test_format("%s/data", test_folder())};
    const char *script = test_format("ulimit -Sn 32; ulimit -Hn %d; exec \"$@\"", DESCRIPTORS);
    server.process = process_start(ARGS("sh", "-c", script, "sh", (YENDORD), "--data", server.data, "--listen",
                                        "127.0.0.1:0", "--set", "auth=none"));
    server.address = gateway_of(&server);
    assert_contains(server_log(&server), test_format("descriptors=%d", DESCRIPTORS));

    struct peer *ada = peer_playing(server.address, "ada", NULL), *crowd[CROWD];
    for (size_t i = 0; i < CROWD; i++)
        crowd[i] = peer_connect(server.address);
    assert_int_equal(peer_read(crowd[CROWD - 1]), REPLY_ERROR);
    peer_ask(crowd[32], REQUEST(HELLO, .hello.version = number_of(PROTOCOL_VERSION)));
    peer_press(ada, "sss");
    admin(&server, ARGS("backup", test_format("%s/copy", test_folder())));
    for (size_t i = 0; i < CROWD; i++)
        peer_close(crowd[i]);
    peer_close(ada);
    server_stop(&server);
}

TEST(short_of_memory_only_the_new_connection_is_refused)
{
    struct server *server = server_start(NULL);
    struct peer *ada = peer_playing(server->address, "ada", NULL);
    struct rlimit before = server_limit_memory(server, 6);

    struct peer *late = peer_connect(server->address);
    assert_int_equal(peer_read(late), REPLY_ERROR);
    assert_contains(late->reply.text, "short of memory");
    peer_press(ada, "sss");
    REQUIRE(prlimit(server->process->pid, RLIMIT_AS, &before, NULL) == 0);
    peer_greeted(server->address);
}

TEST(the_defaults_let_a_crowd_log_in_and_start_games_at_once)
{
    enum { SPARE_DESCRIPTORS = 500 };
    size_t wanted = (size_t)test_rounds(10000);
    struct rlimit limit;
    REQUIRE(getrlimit(RLIMIT_NOFILE, &limit) == 0);
    limit.rlim_cur = limit.rlim_max;
    REQUIRE(setrlimit(RLIMIT_NOFILE, &limit) == 0);
    size_t count = limit.rlim_max < wanted + SPARE_DESCRIPTORS ? limit.rlim_max / 2 : wanted;
    struct server *server = server_configured("listen = 127.0.0.1:0\nauth = none\n", NULL);

    struct peer **crowd = memory_alloc(count * sizeof(struct peer *));
    test_defer(free, crowd);
    for (size_t i = 0; i < count; i++) {
        crowd[i] = peer_connect(server->address);
        peer_send(crowd[i], REQUEST(HELLO, .hello.version = number_of(PROTOCOL_VERSION)));
        peer_send(crowd[i], logging_in(test_format("p%zu", i), ""));
        peer_send(crowd[i], NEW_GAME());
    }
    for (size_t i = 0; i < count; i++)
        peer_await(crowd[i], REPLY_FRAME);
    assert_int_equal(count_of(admin(server, ARGS("who")), "playing"), count);
}
