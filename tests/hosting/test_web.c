/* The web port: what it serves, whom it refuses, and that /ws keeps the promises of the game's own port. */
#include <openssl/ssl.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/memory.h"
#include "common/net/channel.h"
#include "common/net/framing.h"
#include "tests/hosting/hosting.h"
#include "tests/support/certificate.h"

#define WEB "web=127.0.0.1:0"
#define HOST "Host: localhost\r\n"
#define CLOSE "Connection: close\r\n\r\n"
#define UPGRADE                                                                                                        \
    "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"                                       \
    "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n\r\n"
#define CURL(...)                                                                                                      \
    process_run(ARGS("curl", "--silent", "--show-error", "--include", "--noproxy", "*", __VA_ARGS__)).output

static const char *websocket_of(const struct server *server)
{
    return test_format("ws://%s", server_web_address(server));
}

/* Up to the close, or to a WebSocket's opening. */
static const char *read_response(struct peer *peer)
{
    struct buffer text = {0};
    enum channel_status status = CHANNEL_OK;
    int64_t deadline = channel_now() + PATIENCE_MILLISECONDS;
    while (status == CHANNEL_OK && !strstr(buffer_text(&text), "HTTP/1.1 101 "))
        status = channel_read(&(struct channel){peer->socket, peer->ssl}, &text, deadline);
    const char *response = test_format("%s", buffer_text(&text));
    buffer_free(&text);
    REQUIRE(status != CHANNEL_TIMED_OUT);
    peer_close(peer);
    return response;
}

static const char *ask(const char *address, const char *request)
{
    struct peer *peer = peer_connect(address);
    peer_write(peer, bytes_of(request));
    return read_response(peer);
}

static const char *get(const struct server *server, const char *path, const char *headers)
{
    return ask(server_web_address(server), test_format("GET %s HTTP/1.1\r\n%s", path, headers));
}

static const char *text_after(const char *text, const char *start, const char *ends)
{
    assert_contains(text, start);
    text = strstr(text, start) + strlen(start);
    return test_format("%.*s", (int)strcspn(text, ends), text);
}

TEST(each_address_to_share_is_the_page_under_a_strict_policy)
{
    struct server *server = server_start(ARGS(WEB));
    assert_contains(server_log(server), "web address=http://127.0.0.1:");
    const char *page = test_read_file(YENDOR_SOURCE_DIR "/client/web/index.html");
    const char *const pages[] = {"/", "/play", "/watch/ada", "/replay/7?step=3", "/game/7", "/scores", "/player/ada"};
    for (size_t i = 0; i < COUNT_OF(pages); i++)
        assert_string_equal(strstr(get(server, pages[i], HOST CLOSE), "\r\n\r\n") + 4, page);
    const char *const others[] = {"/watch/", "/watch/a/b", "/nothing.js", "/metrics", "/package.json", "/ws"};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        assert_contains(get(server, others[i], HOST CLOSE), "HTTP/1.1 404 ");
    assert_contains(get(server, "/nope", HOST CLOSE), page);

    const char *packed = CURL("--compressed", test_format("http://%s/", server_web_address(server)));
    assert_contains(packed, "Content-Encoding: gzip");
    assert_contains(packed, page);
    const char *front = get(server, "/", HOST CLOSE), *tag = text_after(front, "ETag: ", "\r");
    assert_contains(front, "Content-Security-Policy: default-src 'none'; script-src 'self';");
    assert_contains(get(server, "/", test_format(HOST "If-None-Match: %s\r\n" CLOSE, tag)), "HTTP/1.1 304 ");
}

TEST(requests_may_follow_each_other_on_one_socket)
{
    struct server *server = server_start(ARGS(WEB));
#define ONE "GET /api/games HTTP/1.1\r\n" HOST
    assert_int_equal(count_of(ask(server_web_address(server), ONE "\r\n" ONE "\r\n" ONE CLOSE), "{\"rows\": []}"), 3);
}

TEST(a_foreign_origin_and_an_unknown_host_are_refused)
{
    struct server *server = server_start(ARGS(WEB, "web_hosts=rogue.test Other.test"));
    const char *const cases[][2] = {
        {HOST, "101"},
        {HOST "Origin: http://localhost\r\n", "101"},
        {"Host: other.test:81\r\nOrigin: http://other.test:81\r\n", "101"},
        {"Host: [::1]:81\r\n", "101"},
        {HOST "Origin: http://localhost:81\r\n", "403"},
        {HOST "Origin: http://evil.test\r\n", "403"},
        {HOST "Origin: null\r\n", "403"},
        {HOST "Origin: http://localhost\r\nOrigin: http://evil.test\r\n", "403"},
        {test_format(HOST "Origin: http://%0900d\r\n", 0), "403"},
        {"Host: evil.test\r\nOrigin: http://evil.test\r\n", "403"},
        {"Host: localhost.evil.test\r\n", "403"},
        {"", "403"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(get(server, "/ws", test_format("%s" UPGRADE, cases[i][0])),
                        test_format("HTTP/1.1 %s ", cases[i][1]));
    assert_contains(get(server, "/", "Host: evil.test\r\n" CLOSE), "HTTP/1.1 403 ");
    assert_contains(get(server, "/other", HOST UPGRADE), "HTTP/1.1 404 ");
}

TEST(oversize_and_malformed_requests_are_closed)
{
    struct server *server = server_start(ARGS(WEB));
    const char *const requests[] = {
        test_format("GET /%020000d HTTP/1.1\r\n" HOST "\r\n", 0),
        test_format("GET / HTTP/1.1\r\n" HOST "Cookie: %020000d", 0),
        "POST / HTTP/1.1\r\n" HOST "Content-Length: 99999999999\r\n\r\n",
        "GET /%zz HTTP/1.1\r\n" HOST "\r\n",
        "nonsense\r\n\r\n",
        "CONNECT localhost:1 HTTP/1.1\r\n" HOST "\r\n",
        "\x16\xff\xff no handshake",
    };
    for (size_t i = 0; i < COUNT_OF(requests); i++)
        assert_lacks(ask(server_web_address(server), requests[i]), " 200 ");
    assert_contains(get(server, "/", HOST CLOSE), "HTTP/1.1 200 ");
}

TEST(those_who_stall_make_way_and_are_closed_in_time)
{
    struct server *server = server_start(ARGS(WEB));
    /* The server fits its bounds to this at a reload. */
    REQUIRE(prlimit(server->process->pid, RLIMIT_NOFILE, &(struct rlimit){256, 256}, NULL) == 0);
    admin(server, ARGS("reload"));
    const char *address = server_web_address(server);
    struct peer *last = NULL;
    for (int i = 0; i < 300; i++) {
        peer_write(last = peer_connect(address), bytes_of("GET / HTTP/1.1\r\nHo"));
        if (i % 20 == 0)
            assert_contains(get(server, "/", HOST CLOSE), "HTTP/1.1 200 ");
    }
    peer_playing(websocket_of(server), "ada", NULL);
    assert_string_equal(read_response(last), "");
}

TEST(an_address_may_open_only_so_many_sockets_a_minute)
{
    struct server *server = server_start(ARGS(WEB, "limit_local=yes", "connections_per_minute=1"));
    for (int i = 0; i < 7; i++)
        assert_contains(get(server, "/", HOST CLOSE), "HTTP/1.1 200 ");
    assert_string_equal(read_response(peer_connect(server_web_address(server))), "");
}

TEST(the_lists_come_as_json)
{
    struct server *server = server_start(ARGS(WEB));
    peer_press(peer_playing(server->address, "ada", NEW_GAME(.daily = true)), "sssssssssssQy");
    peer_playing(server->address, "bob", NULL);
    const char *const cases[][2] = {
        {"games", "{\"rows\": [{\"name\": \"bob\", \"game\": 2,"},
        {"games?offset=1", "{\"rows\": []}"},
        {"scores?daily=true&limit=1&later=x", "{\"name\": \"ada\", \"rank\": 1,"},
        {"scores?name=ADA", "\"game\": 1,"},
        {"recent", "\"daily\": true"},
        {"dungeons", "\"name\": \"classic\""},
        {"scores?name=nobody", "{\"error\": \"not_found\""},
        {"scores?limit=-1", "HTTP/1.1 400 "},
        {"scores?dungeon=%ff%22", "HTTP/1.1 400 "},
        {"other", "HTTP/1.1 404 "},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(get(server, test_format("/api/%s", cases[i][0]), HOST CLOSE), cases[i][1]);
    assert_lacks(get(server, "/api/recent", HOST CLOSE), "seed");
}

TEST(a_server_for_members_gives_out_no_list_but_only_the_page)
{
    struct server *server = server_start(ARGS(WEB, "guests=no"));
    peer_playing(server->address, "bob", NULL);
    for (const char *const *list = ARGS("games", "feed", "career?name=bob", "career?name=cy", "other"); *list; list++)
        assert_contains(get(server, test_format("/api/%s", *list), HOST CLOSE), "shows nothing before a login");
    assert_contains(get(server, "/player/bob", HOST CLOSE), "HTTP/1.1 200 ");
    assert_contains(get(server, "/player/cy", HOST CLOSE), "HTTP/1.1 200 ");
}

TEST(an_address_may_ask_for_only_so_many_lists)
{
    struct peer *peer = peer_connect(server_web_address(server_start(ARGS(WEB, "limit_local=yes"))));
    struct buffer heard = {0};
    int asked = 0;
    for (; asked < 5000 && !strstr(buffer_text(&heard), "\"limit\""); asked++) {
        peer_write(peer, bytes_of("GET /api/games HTTP/1.1\r\n" HOST "\r\n"));
        for (heard.size = 0; !strstr(buffer_text(&heard), "}\n");)
            REQUIRE(channel_read(&(struct channel){peer->socket}, &heard, INT64_MAX) == CHANNEL_OK);
    }
    assert_contains(buffer_text(&heard), "HTTP/1.1 429 ");
    buffer_free(&heard);
}

TEST(a_game_goes_between_the_ports_and_outlives_a_crash)
{
    struct server *server = server_start(ARGS(WEB));
    struct peer *native = peer_playing(server->address, "ada", NULL);
    peer_press(native, "ss");
    struct peer *web = peer_playing(websocket_of(server), "ada", NULL);
    peer_await_bye(native, BYE_REPLACED);
    peer_press(web, "ssi");
    server_kill(server);
    server_restart(server);
    struct peer *back = peer_playing(websocket_of(server), "ada", NULL);
    assert_same_screen(&back->screen, &web->screen);
    kill(server->process->pid, SIGTERM);
    peer_await_bye(back, BYE_SHUTDOWN);
    assert_int_equal(process_wait(server->process), 0);
}

TEST(keys_sent_just_before_a_close_are_played)
{
    struct server *server = server_start(ARGS(WEB, "keys_per_second=200"));
    struct peer *ada = peer_playing(websocket_of(server), "ada", NULL), *bob = peer_watching(server->address, "ada");
    for (int i = 0; i < 300; i++)
        peer_send_keys(ada, "<escape>");
    shutdown(ada->socket, SHUT_WR);
    while (bob->screen.step < 300)
        peer_await(bob, REPLY_FRAME);
}

TEST(a_slow_reader_skips_frames_and_its_keys_are_still_played)
{
    enum { KEYS = 1000 };
    struct server *server = server_start(ARGS(WEB, "max_queued_bytes=16384"));
    struct peer *ada = peer_playing(websocket_of(server), "ada", NULL), *bob = peer_watching(server->address, "ada");
    for (uint32_t step = 2; step <= KEYS; step += 2) {
        peer_send_keys(ada, "?<escape>");
        while (bob->screen.step < step)
            peer_await(bob, REPLY_FRAME);
    }
    peer_sync(ada);
    assert_same_screen(&ada->screen, &bob->screen);
    assert_true(ada->frames < KEYS / 2);
}

TEST(a_text_message_is_malformed_in_its_turn_and_the_close_is_in_good_order)
{
    static const char hello_text_hello[] = "\x82\x83\0\0\0\0\x92\x01\x01"
                                           "\x81\x81\0\0\0\0x"
                                           "\x82\x83\0\0\0\0\x92\x01\x01";
    struct peer *peer = peer_connect(websocket_of(server_start(ARGS(WEB))));
    REQUIRE(write(peer->socket, hello_text_hello, sizeof hello_text_hello - 1) == sizeof hello_text_hello - 1);
    assert_int_equal(peer_read(peer), REPLY_OK);
    assert_int_equal(peer_read(peer), REPLY_ERROR);
    assert_int_equal(peer->reply.error, ERROR_MALFORMED);
    assert_int_equal(peer_read(peer), 0);
    assert_true(peer->websocket->is_closed);
}

TEST(a_tls_record_full_of_messages_is_answered_whole)
{
    enum { PINGS = 2000 };
    struct peer *peer = peer_connect_tls(server_web_address(server_start(ARGS(WEB, "keys_per_second=0"))));
    struct buffer out = {0}, ping = {0};
    peer_write(peer, bytes_of("GET /ws HTTP/1.1\r\n" HOST UPGRADE));
    REQUIRE(SSL_read(peer->ssl, buffer_reserve(&out, 1024), 1024) > 0);
    assert_memory_equal(out.data, "HTTP/1.1 101 ", 13);
    framing_add_message(&out, bytes_of("\x92\x01\x01"));
    request_encode(&ping, &(struct request){REQUEST_PING});
    for (int i = 0; i < PINGS; i++)
        framing_add_message(&out, buffer_bytes(&ping));
    peer_write(peer, buffer_bytes(&out));
    buffer_free(&out);
    buffer_free(&ping);
    peer->websocket = memory_alloc(sizeof *peer->websocket);
    for (int i = 0; i <= PINGS; i++)
        peer_await(peer, REPLY_OK);
}

static bool presents(const char *address, const char *certificate)
{
    return strstr(CURL("--cacert", certificate, test_format("https://localhost%s/", strchr(address, ':'))), " 200 ");
}

static const char *secured_by(const char *certificate)
{
    return test_format("listen = 127.0.0.1:0\nweb = 127.0.0.1:0\nplain_from = nowhere\n"
                       "certificate = %s\ncertificate_key = %s\n",
                       certificate, certificate);
}

TEST(https_takes_a_renewal_and_the_clear_is_sent_there)
{
    const char *old = test_certificate(-1, 1, 0), *renewed = test_certificate(-1, 2, 0);
    struct server *server = server_configured(secured_by(old), NULL);
    const char *address = server_web_address(server);
    assert_contains(server_log(server), "web address=https://");
    assert_contains(get(server, "/watch/ada", HOST CLOSE), "Location: https://localhost/watch/ada\r\n");
    assert_contains(get(server, "/a%0d%0aSet-Cookie:x", HOST CLOSE), "Location: https://localhost/");
    assert_lacks(get(server, "/a%0d%0aSet-Cookie:x", HOST CLOSE), "Cookie");
    assert_contains(get(server, "/ws", HOST UPGRADE), "HTTP/1.1 307 ");
    assert_true(presents(address, old));
    server_reconfigure(server, secured_by(renewed));
    assert_true(presents(address, renewed) && !presents(address, old));
}

static const char *replaced(const char *text, const char *old, const char *new)
{
    assert_contains(text, old);
    const char *at = strstr(text, old);
    return test_format("%.*s%s%s", (int)(at - text), text, new, at + strlen(old));
}

static int free_port(void)
{
    struct sockaddr_in ip = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    int probe = socket(AF_INET, SOCK_STREAM, 0);
    REQUIRE(probe >= 0 && bind(probe, (struct sockaddr *)&ip, sizeof ip) == 0 &&
            getsockname(probe, (struct sockaddr *)&ip, &(socklen_t){sizeof ip}) == 0);
    close(probe);
    return ntohs(ip.sin_port);
}

/* With the manual's own server block, but for ports and paths. */
static void start_nginx(const struct server *server, int port, const char *certificate)
{
    const char *folder = test_folder(), *file = test_format("%s/nginx.conf", folder);
    const char *block = text_after(test_read_file(YENDOR_SOURCE_DIR "/docs/hosting.md"), "```nginx\n", "`");
    block = replaced(block, "listen 443", test_format("listen 127.0.0.1:%d", port));
    block = replaced(block, "127.0.0.1:7480", server_web_address(server));
    block = replaced(block, "/etc/letsencrypt/live/rogue.example.org/fullchain.pem", certificate);
    block = replaced(block, "/etc/letsencrypt/live/rogue.example.org/privkey.pem", certificate);
    test_write_file(file, test_format("daemon off; master_process off; pid pid; error_log stderr notice; events {}\n"
                                      "http { access_log off; client_body_temp_path a; proxy_temp_path b;\n"
                                      "fastcgi_temp_path c; uwsgi_temp_path d; scgi_temp_path e;\n%s}\n",
                                      block));
    struct process *nginx = process_start(ARGS("/usr/sbin/nginx", "-e", "stderr", "-p", folder, "-c", file));
    server_await_log(&(struct server){.process = nginx}, "RLIMIT_NOFILE");
}

TEST(behind_nginx_the_visitors_own_address_counts)
{
    struct server *server = server_start(ARGS(WEB, "auth=password", "web_proxies=127.0.0.1",
                                              "web_hosts=rogue.example.org", "max_connections_per_address=1"));
    const char *certificate = test_certificate(-1, 1, 0);
    int port = free_port();
    start_nginx(server, port, certificate);
    const char *games = test_format("https://localhost:%d/api/games", port);
    assert_contains(CURL("--cacert", certificate, "-H", "Host: rogue.example.org", games), "{\"rows\": []}");

    /* It claims to be another, and is known all the same. */
    admin(server, ARGS("ban", "127.0.0.2"));
    assert_contains(
        CURL("--cacert", certificate, "--interface", "127.0.0.2", "-H", "X-Forwarded-For: 192.0.2.1", games), "banned");

    const char *const *check = ARGS(test_format("SSL_CERT_FILE=%s", certificate), (YENDOR_BINARY_DIR "/yendor-check"),
                                    test_format("wss://localhost:%d", port), "--filter=watch-ok");
    assert_contains(process_run(check).output, "Your address has 1 connections");
    assert_contains(server_log(server), "game-started from=127.0.0.1");
    admin(server, ARGS("ban", "127.0.0.1", "Enough."));
    assert_contains(process_run(check).output, "Enough.");
}

TEST(only_a_named_proxy_is_believed_and_only_for_https)
{
#define FORWARDED HOST "X-Forwarded-For: 10.0.0.1, 192.0.2.7\r\n"
    struct server *named = server_start(ARGS(WEB, "auth=password", "web_proxies=::1 127.0.0.1"));
    struct server *unnamed = server_start(ARGS(WEB));
    admin(named, ARGS("ban", "192.0.2.7"));
    admin(unnamed, ARGS("ban", "192.0.2.7"));
    assert_contains(get(unnamed, "/api/games", FORWARDED CLOSE), "HTTP/1.1 200 ");
    assert_contains(get(named, "/api/games", FORWARDED "X-Forwarded-Proto: https\r\n" CLOSE), "banned");
    assert_contains(get(named, "/ws", FORWARDED "X-Forwarded-Proto: http\r\n" UPGRADE), "HTTP/1.1 307 ");
    assert_contains(get(named, "/", HOST "X-Forwarded-For: ada\r\n" CLOSE), "HTTP/1.1 400 ");
    assert_int_equal(process_run(ARGS((YENDORD), "--set=auth=none", "--set=web=0.0.0.0:0", "--check-config")).status,
                     2);
}

TEST(yendor_web_opens_a_private_port_behind_a_secret)
{
    const char *home = test_folder(), *opener = test_format("%s/xdg-open", home);
    const char *opened = test_format("%s/opened", home);
    test_write_file(opened, "");
    test_write_file(opener, test_format("#!/bin/sh\necho \"$1 .\" >%s\n", opened));
    chmod(opener, 0700);
    struct process *yendor = process_start(
        ARGS(test_format("XDG_DATA_HOME=%s", home), test_format("PATH=%s", home), "USER=ada", (YENDOR), "--web"));
    const char *url = process_read_line(yendor);
    REQUIRE(url);
    const char *address = text_after(url, "http://", "/"), *key = text_after(url, "/play#key=", "&");
    assert_contains(url, "&name=ada");
    assert_int_equal(strlen(key), 32);

    server_await_log(&(struct server){.process = &(struct process){.errors_path = opened}}, " .");
    assert_contains(test_read_file(text_after(test_read_file(opened), "", " ")), url);
    assert_contains(ask(address, "GET /ws HTTP/1.1\r\n" HOST UPGRADE), "HTTP/1.1 403 ");
    assert_contains(ask(address, test_format("GET /ws?key=%032d HTTP/1.1\r\n" HOST UPGRADE, 0)), "HTTP/1.1 403 ");
    assert_contains(ask(address, "GET /api/games HTTP/1.1\r\n" HOST CLOSE), "HTTP/1.1 403 ");
    struct peer *ada = peer_playing(test_format("ws://%s/ws?key=%s", address, key), "ada", NULL);
    assert_contains(ask(address, test_format("GET /api/games?key=%s HTTP/1.1\r\n" HOST CLOSE, key)), "\"ada\"");
    assert_lacks(test_read_file(test_format("%s/yendor/server.log", home)), key);

    kill(yendor->pid, SIGINT);
    assert_int_equal(process_wait(yendor), 0);
    peer_press(ada, "s");
    peer_close(ada);
    server_await_log(
        &(struct server){.process = &(struct process){.errors_path = test_format("%s/yendor/server.log", home)}},
        " stopped");
    peer_refused(peer_greeted(server_start(NULL)->address), &(struct request){REQUEST_WEB}, ERROR_DENIED);
}
