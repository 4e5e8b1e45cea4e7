/* yendord keeps the protocol's rules, and the checker is a good guest. */
#include <openssl/ssl.h>
#include <signal.h>

#include "common/net/tls.h"
#include "tests/check/checker.h"
#include "tests/support/peer.h"

#define PASSWORD_CASES                                                                                                 \
    "register-taken register-password login-password login-wrong-password login-no-secret login-unknown login-token "  \
    "login-wrong-token account-empty account-password bye-kicked account-revoke "

static void assert_passes(struct run_result result, const char *skipped)
{
    assert_status(result, 0);
    if (strcmp(cases_marked(result, "skip"), skipped) != 0)
        FAIL("expected it to skip just: %s\n%s", skipped, result.output);
    assert_string_equal(result.errors, "");
}

static int count_in(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

static const char *fingerprint_of(const struct server *server)
{
    char fingerprint[FINGERPRINT_SIZE];
    tls_fingerprint(SSL_get0_peer_certificate(peer_connect_tls(server->address)->ssl), fingerprint);
    return test_format("%s", fingerprint);
}

/* A game can be resumed only if it is going on. */
static void assert_no_game_of(const struct server *server, const char *name)
{
    bool is_resumed = true;
    const msgpack_object *ok = peer_ask(peer_logged_in(server->address, name), REQUEST(PLAY, .play.is_new = false));
    assert_true(value_to_bool(value_field(ok, "resumed"), &is_resumed) && !is_resumed);
}

static const char *checkers_name(const struct server *server)
{
    const char *name = strstr(server_log(server), "Check_");
    REQUIRE(name);
    return test_format("%.*s", NAME_SIZE - 1, name);
}

TEST(plain_without_accounts_beside_another_player)
{
    struct server *server = server_start(ARGS("max_queued_bytes=1024"));
    struct peer *other = peer_playing(server->address, "ada", NULL);
    assert_passes(RUN_CHECKER(server->address), PASSWORD_CASES GIVEN_CASES);

    size_t frames = other->frames;
    peer_sync(other);
    assert_true(other->frames == frames && !other->overlay.notice && other->overlay.chat_total == 0);
    assert_int_equal(value_count(value_field(peer_ask(other, REQUEST(LIST, .list.what = bytes_of("scores"))), "rows")),
                     0);
    assert_no_game_of(server, checkers_name(server));
}

TEST(plain_with_accounts)
{
    assert_passes(RUN_CHECKER(server_start(ARGS("auth=password"))->address), GIVEN_CASES);
}

TEST(tls_without_accounts)
{
    struct server *server = server_start(ARGS("plain_from=nowhere"));
    assert_passes(RUN_CHECKER(server->address, "--fingerprint", fingerprint_of(server)), PASSWORD_CASES GIVEN_CASES);
}

TEST(tls_with_accounts_under_a_public_servers_limits)
{
    struct server *server = server_start(ARGS("auth=password", "wizard=no", "keys_per_second=100", "limit_local=yes",
                                              "log_lines_per_minute=0", "plain_from=nowhere"));
    assert_passes(RUN_CHECKER(server->address, "--fingerprint", fingerprint_of(server)), GIVEN_CASES);
    assert_int_equal(count_in(server_log(server), "by=registering"), 2);
    assert_in_range(count_in(server_log(server), "game-started"), 1, 8);
}

TEST(a_websocket_without_accounts)
{
    struct server *server = server_start(ARGS("web=127.0.0.1:0", "max_queued_bytes=1024"));
    assert_passes(RUN_CHECKER(test_format("ws://%s", server_web_address(server))), PASSWORD_CASES GIVEN_CASES);
}

TEST(a_secure_websocket_under_a_public_servers_limits)
{
    struct server *server = server_start(ARGS("web=127.0.0.1:0", "auth=password", "keys_per_second=100",
                                              "limit_local=yes", "log_lines_per_minute=0", "plain_from=nowhere"));
    const char *url = test_format("wss://%s/ws", server_web_address(server));
    assert_passes(RUN_CHECKER(url, "--fingerprint", fingerprint_of(server)), GIVEN_CASES);
}

TEST(a_websocket_at_its_limits_says_so)
{
    struct server *server = server_start(
        ARGS("web=127.0.0.1:0", "auth=password", "hello_seconds=1", "failed_logins_per_minute=2", "max_connections=6"));
    assert_passes(RUN_CHECKER(test_format("ws://%s", server_web_address(server)), "--given=hello_seconds=1",
                              "--given=failed_logins=2", "--given=max_connections=6", "--filter=*-limit",
                              "--filter=bye-idle"),
                  "");
}

TEST(an_unknown_or_changed_certificate_is_not_trusted)
{
    struct server *server = server_start(NULL);
    struct run_result unknown = RUN_CHECKER(server->address, "--tls");
    assert_status(unknown, 2);
    assert_contains(unknown.errors, test_format("--fingerprint %s", fingerprint_of(server)));
    struct run_result changed = RUN_CHECKER(server->address, "--fingerprint", test_format("%064d", 0));
    assert_status(changed, 2);
    assert_contains(changed.errors, "not the one given");
}

TEST(a_server_at_its_limits_says_so)
{
    struct server *server =
        server_start(ARGS("auth=password", "hello_seconds=1", "failed_logins_per_minute=2", "max_connections=6"));
    assert_passes(RUN_CHECKER(server->address, "--given=hello_seconds=1", "--given=failed_logins=2",
                              "--given=max_connections=6", "--filter=*-limit", "--filter=bye-idle"),
                  "");
}

TEST(a_server_with_a_full_disk_says_so)
{
    struct server *server = server_start(ARGS("max_store_kilobytes=1"));
    struct run_result result = RUN_CHECKER(server->address, "--given=full_disk", "--filter=error-unavailable");
    assert_status(result, 0);
}

TEST(a_server_that_stops_says_so)
{
    struct server *server = server_start(NULL);
    struct process *checker = process_start(
        ARGS((YENDOR_CHECK), server->address, "--given=shutdown", "--filter=bye-shutdown", "--timeout=60"));
    /* It is read as a server's log is. */
    server_await_log(&(struct server){.process = checker}, "stop the server now");
    server_stop(server);
    assert_int_equal(process_wait(checker), 0);
}

TEST(an_interrupted_run_still_ends_its_game)
{
    /* At this rate the run has seconds to go once it has a game. */
    struct server *server = server_start(ARGS("keys_per_second=50"));
    struct process *checker =
        process_start(ARGS((YENDOR_CHECK), server->address, "--filter=key-*", "--filter=watch-*"));
    server_await_log(server, "game-started");
    kill(checker->pid, SIGINT);
    assert_int_equal(process_wait(checker), 2);
    assert_contains(buffer_text(&checker->output), "not run: interrupted");
    assert_no_game_of(server, checkers_name(server));
}

static struct peer *enter_as_ada(const struct server *server, bool is_new)
{
    struct peer *ada = peer_greeted(server->address);
    peer_ask(ada, REQUEST(LOGIN, .login = {bytes_of("ada"), bytes_of("open sesame"), .is_new = is_new}));
    return ada;
}

TEST(where_registration_is_closed_an_account_can_be_lent)
{
    struct server *server = server_start(ARGS("auth=password"));
    peer_close(enter_as_ada(server, true));
    server_stop(server);
    server->settings = ARGS("auth=password", "registration=no");
    server_restart(server);

    struct run_result alone = RUN_CHECKER(server->address, "--filter=hello-ok", "--filter=play-*");
    assert_status(alone, 0);
    assert_string_equal(cases_marked(alone, "ok"), "hello-ok ");
    assert_contains(alone.output, "lend an account");

    const char *place = test_format("ADA@%s", server->address), *file = test_format("%s/password", test_folder());
    test_write_file(file, "open sesame\r\n");
    assert_passes(RUN_CHECKER(place, "--password-file", file),
                  "register-password error-denied account-empty account-password bye-kicked account-revoke "
                  "party-join facts-friends guests-none " RARE_CASES);
    enter_as_ada(server, false);

    test_write_file(file, "not the password\n");
    struct run_result wrong = RUN_CHECKER(place, "--password-file", file, "--filter=login-*");
    assert_string_equal(cases_marked(wrong, "FAIL"), "login-ok ");
    assert_lacks(wrong.output, "not the password\"");
}

TEST(a_club_with_a_lent_account)
{
    struct server *server = server_start(ARGS("guests=no", "registration=no"));
    const char *script = "echo sesame | \"$0\" admin --data \"$1\" create ada";
    assert_status(process_run(ARGS("sh", "-c", script, (YENDORD), server->data)), 0);
    struct run_result result = RUN_CHECKER(test_format("ada@%s", server->address));
    assert_status(result, 0);
    for (const char *const *name = ARGS("guests-none", "invitation-wrong", "watch-same", "export-ok"); *name; name++)
        assert_lacks(cases_marked(result, "skip"), *name);
}

TEST(a_lent_accounts_own_game_is_left_alone)
{
    struct server *server = server_start(NULL);
    const char *place = test_format("ada@%s", server->address);
    struct peer *ada = peer_playing(server->address, "ada", NULL);
    struct run_result while_playing = RUN_CHECKER(place);
    assert_status(while_playing, 0);
    assert_contains(cases_marked(while_playing, "skip"), "play-ok");
    peer_send_keys(ada, "S");
    peer_await_bye(ada, BYE_LEFT);

    struct run_result while_saved = RUN_CHECKER(place);
    assert_status(while_saved, 0);
    assert_contains(while_saved.output, "has a game going on");
    struct peer *back = peer_playing(server->address, "ada", NULL);
    assert_int_equal(back->view.game, ada->view.game);
    assert_int_equal(back->screen.step, 1);
}
