/* Passwords, tokens and TLS. */
#include "tests/host/playing.h"

#include <openssl/ssl.h>
#include <sys/socket.h>
#include <sys/stat.h>

#include "common/net/tls.h"

static const char *const with_passwords[] = {"auth=password", NULL};

#define LOGIN(who, ...) REQUEST(LOGIN, .login.name = bytes_of(who), __VA_ARGS__)
#define PASSWORD(text) .login.password = bytes_of(text)
#define TOKEN(text) .login.token = bytes_of(text)

static const char *register_for_token(const struct server *server, const char *name, const char *password)
{
    return field_text(peer_ask(peer_greeted(server->address), LOGIN(name, PASSWORD(password), .login.is_new = true)),
                      "token");
}

static bool logs_in(const struct server *server, const struct request *login)
{
    struct peer *peer = peer_greeted(server->address);
    peer_send(peer, login);
    return peer_read(peer) == REPLY_OK;
}

TEST(a_newcomer_registers_and_plays_without_waiting_for_answers)
{
    struct peer *ada = peer_connect(server_start(with_passwords)->address);
    assert_string_equal(field_text(peer_ask(ada, REQUEST(HELLO, .hello.version = number_of(1))), "auth"), "password");
    peer_refused(ada, LOGIN("Ada", PASSWORD("secret")), ERROR_NOT_FOUND);
    peer_send(ada, LOGIN("Ada", PASSWORD("secret"), .login.is_new = true));
    peer_send(ada, SEEDED(1));
    peer_await(ada, REPLY_OK);
    assert_int_equal(ada->reply.request, REQUEST_LOGIN);
    peer_await(ada, REPLY_FRAME);
    assert_string_equal(ada->view.name, "Ada");
}

TEST(names_are_unique_whatever_their_case_even_when_two_register_at_once)
{
    struct server *server = server_start(with_passwords);
    struct peer *one = peer_greeted(server->address), *other = peer_greeted(server->address);
    peer_send(one, LOGIN("Ada", PASSWORD("one"), .login.is_new = true));
    peer_send(other, LOGIN("aDA", PASSWORD("other"), .login.is_new = true));
    bool one_won = peer_read(one) == REPLY_OK, other_won = peer_read(other) == REPLY_OK;
    assert_true(one_won != other_won);
    assert_contains((one_won ? other : one)->reply.text, "taken");
}

TEST(a_password_is_any_text_and_all_of_it_counts)
{
    struct server *server = server_start(with_passwords);
    char password[] = "pä\0ss\n'; DROP TABLE accounts; -- 日本語................................................"
                      "..........................................................................................."
                      "...........................................................................................";
    struct bytes whole = {password, sizeof password - 1};
    assert_true(whole.size >= 256);
    assert_true(logs_in(server, LOGIN("ada", .login.password = whole, .login.is_new = true)));
    assert_true(logs_in(server, LOGIN("ADA", .login.password = whole)));
    password[whole.size - 1] = '!';
    struct peer *peer = peer_greeted(server->address);
    peer_refused(peer, LOGIN("ada", .login.password = whole), ERROR_DENIED);
    peer_refused(peer, LOGIN("ada", .login.is_new = false), ERROR_DENIED);
    peer_refused(peer, LOGIN("bo", PASSWORD(""), .login.is_new = true), ERROR_INVALID);
    peer_refused(peer, SEEDED(1), ERROR_STATE);
}

TEST(repeated_failures_are_slowed_but_a_token_still_works)
{
    struct server *server = server_start(ARGS("auth=password", "failed_logins_per_minute=1"));
    const char *token = register_for_token(server, "ada", "secret");
    peer_refused(peer_greeted(server->address), LOGIN("ada", PASSWORD("guess")), ERROR_DENIED);
    assert_contains(peer_refused(peer_greeted(server->address), LOGIN("Ada", PASSWORD("again")), ERROR_LIMIT),
                    "Try again in");
    assert_true(logs_in(server, LOGIN("ada", TOKEN(token))));
}

TEST(a_token_is_good_for_its_own_account_until_it_is_revoked_and_is_never_stored)
{
    struct server *server = server_start(with_passwords);
    const char *token = register_for_token(server, "ada", "first secret");
    register_for_token(server, "bo", "other secret");
    assert_lacks(server_log(server), token);
    assert_lacks(server_log(server), "secret");
    server_kill(server);
    assert_int_equal(process_run(ARGS("grep", "-rqe", token, "-e", "first secret", server->data)).status, 1);
    assert_int_equal(store_sql(server, "SELECT count(*) FROM accounts WHERE password_hash LIKE '$argon2id$%'"), 2);
    server_restart(server);

    struct peer *ada = peer_greeted(server->address);
    peer_refused(ada, LOGIN("bo", TOKEN(token)), ERROR_DENIED);
    peer_ask(ada, LOGIN("ada", TOKEN(token)));
    peer_ask(ada, REQUEST(ACCOUNT, .account.revoke = true));
    assert_false(logs_in(server, LOGIN("ada", TOKEN(token))));
}

TEST(a_new_password_needs_the_old_one_and_ends_what_that_gave)
{
    struct server *server = server_start(with_passwords);
    const char *old_token = register_for_token(server, "ada", "old");
    struct peer *ada = peer_greeted(server->address), *elsewhere = peer_greeted(server->address);
    peer_ask(ada, LOGIN("ada", TOKEN(old_token)));
    peer_ask(elsewhere, LOGIN("ada", TOKEN(old_token)));

    struct request change = {.type = REQUEST_ACCOUNT, .account.new_password = bytes_of("new")};
    peer_refused(ada, &change, ERROR_DENIED);
    change.account.password = bytes_of("wrong");
    peer_refused(ada, &change, ERROR_DENIED);
    change.account.password = bytes_of("old");
    const char *new_token = field_text(peer_ask(ada, &change), "token");

    peer_await_bye(elsewhere, BYE_KICKED);
    assert_false(logs_in(server, LOGIN("ada", TOKEN(old_token))));
    assert_false(logs_in(server, LOGIN("ada", PASSWORD("old"))));
    assert_true(logs_in(server, LOGIN("ada", TOKEN(new_token))));
    assert_true(logs_in(server, LOGIN("ada", PASSWORD("new"))));
}

TEST(a_client_may_leave_and_the_server_stop_while_passwords_are_hashed)
{
    struct server *server = server_start(with_passwords);
    for (int i = 0; i < 6; i++) {
        struct peer *peer = peer_greeted(server->address);
        peer_send(peer, LOGIN(test_format("guest%d", i), PASSWORD("secret"), .login.is_new = true));
        if (i % 2)
            peer_close(peer);
    }
    peer_sync(peer_greeted(server->address));
    server_stop(server);
}

TEST(options_stay_with_the_account)
{
    struct server *server = server_start(NULL);
    struct peer *ada = peer_playing(server->address, "ada", SEEDED(1));
    peer_press(ada, "o");
    const char *untouched = screen_printed(&ada->screen);
    peer_press(ada, "a<escape>");
    peer_open(ada, REQUEST(PLAY, .play.seed = number_of(1), .play.is_new = true));
    peer_press(ada, "o");
    assert_non_null(ada->screen.panel);
    assert_string_not_equal(screen_printed(&ada->screen), untouched);

    struct peer *bo = peer_playing(server->address, "bo", SEEDED(1));
    peer_press(bo, "oa");
    assert_true(panel_equal(bo->screen.panel, ada->screen.panel));
}

static const char *fingerprint_seen(const struct server *server)
{
    char fingerprint[FINGERPRINT_SIZE];
    struct peer *peer = peer_connect_tls(server->address);
    tls_fingerprint(SSL_get0_peer_certificate(peer->ssl), fingerprint);
    peer_close(peer);
    return test_format("%s", fingerprint);
}

TEST(one_port_serves_tls_and_plain_connections)
{
    struct server *server = server_start(NULL);
    struct peer *ada = peer_connect_tls(server->address);
    peer_ask(ada, REQUEST(HELLO, .hello.version = number_of(1)));
    peer_ask(ada, LOGIN("ada", .login.is_new = false));
    peer_open(ada, SEEDED(1));

    struct peer *bad_handshake = peer_connect(server->address);
    peer_write(bad_handshake, bytes_of("\x16 is how a handshake starts, but this is none"));
    char answer[64];
    while (recv(bad_handshake->socket, answer, sizeof answer, 0) > 0)
        continue;

    for (int i = 0; i < 20; i++)
        peer_press(ada, "?<escape>?<escape>?<escape>l");
    assert_same_screen(&peer_watching(server->address, "ada")->screen, &ada->screen);
}

TEST(a_plain_connection_is_refused_where_only_tls_is_allowed)
{
    struct server *server = server_start(ARGS("plain_from=nowhere"));
    struct peer *plain = peer_connect(server->address);
    peer_send(plain, REQUEST(HELLO, .hello.version = number_of(1)));
    assert_int_equal(peer_read(plain), REPLY_ERROR);
    assert_int_equal(plain->reply.error, ERROR_DENIED);
    assert_contains(plain->reply.text, "TLS");
    assert_int_equal(peer_read(plain), 0);
    peer_ask(peer_connect_tls(server->address), REQUEST(HELLO, .hello.version = number_of(1)));
}

TEST(the_server_keeps_its_own_certificate_or_uses_the_hosts)
{
    struct server *server = server_start(NULL);
    const char *fingerprint = fingerprint_seen(server), *file = test_format("%s/tls.pem", server->data);
    assert_contains(server_log(server), fingerprint);
    struct stat status;
    REQUIRE(stat(file, &status) == 0);
    assert_int_equal(status.st_mode & 0777, 0600);
    server_stop(server);
    server_restart(server);
    assert_string_equal(fingerprint_seen(server), fingerprint);

    assert_string_not_equal(fingerprint_seen(server_start(NULL)), fingerprint);
    struct server *hosted =
        server_start(ARGS(test_format("certificate=%s", file), test_format("certificate_key=%s", file)));
    assert_string_equal(fingerprint_seen(hosted), fingerprint);
}
