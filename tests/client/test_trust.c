/* Accounts and certificates, with the real server. */
#include <openssl/ssl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/memory.h"
#include "common/net/tls.h"
#include "tests/client/stage.h"
#include "tests/support/certificate.h"
#include "tests/support/server.h"
#include "tests/support/test.h"

static const char *const with_passwords[] = {"auth=password", NULL};

/* A user's data folder, and the setting that chooses it. */
struct home {
    const char *folder, *setting;
};

static struct home new_home(void)
{
    const char *base = test_folder();
    return (struct home){test_format("%s/yendor", base), test_format("XDG_DATA_HOME=%s", base)};
}

static void answer(struct tty *tty, const char *question, const char *text)
{
    tty_await(tty, question);
    tty_type(tty, test_format("%s\r", text));
}

static void leave_game(struct tty *tty)
{
    tty_await(tty, "Exp:");
    tty_type(tty, "\003");
    assert_int_equal(tty_wait(tty), 0);
}

TEST(a_newcomer_registers_on_the_spot_and_is_then_known_by_a_token)
{
    struct server *server = server_start(with_passwords);
    struct home home = new_home();
    struct tty *tty = tty_start(ARGS(home.setting, (YENDOR), server->address, "--play"));
    answer(tty, "Name: tester", "admin");
    answer(tty, "is reserved", "\025Ada");
    answer(tty, "New password:", "open sésame");
    answer(tty, "Once more:", "open sesame");
    answer(tty, "not the same", "open sésame");
    answer(tty, "Once more:", "open sésame");
    leave_game(tty);
    assert_null(memmem(tty->output.data, tty->output.size, "open", strlen("open")));

    const char *logins = test_format("%s/logins", home.folder);
    struct stat status;
    REQUIRE(stat(logins, &status) == 0);
    assert_int_equal(status.st_mode & 0777, 0600);
    assert_lacks(test_read_file(logins), "sésame");
    const char *const *play = ARGS(home.setting, (YENDOR), server->address, "--play", "--keys", "");
    assert_contains(process_run(play).output, "Hp:");

    assert_contains(process_run(ARGS(home.setting, (YENDOR), server->address, "--logout")).output, "Ada is logged out");
    assert_one_error(process_run(play), 1, "--password-file");

    tty = tty_start(ARGS(home.setting, (YENDOR), test_format("ada@%s", server->address), "--password"));
    answer(tty, "Password:", "open barley");
    answer(tty, "not the password", "open sésame");
    answer(tty, "Present password:", "open sésame\rclose sesame\rclose sesame");
    assert_int_equal(tty_wait(tty), 0);
    assert_contains(tty_text(tty), "The password of Ada is changed.");
    assert_contains(process_run(play).output, "Hp:");
}

TEST(a_script_registers_by_a_file_and_a_token_that_is_refused_is_forgotten)
{
    struct server *server = server_start(with_passwords);
    struct home home = new_home();
    const char *file = test_format("%s/password", test_folder()), *ada = test_format("ada@%s", server->address);
    test_write_file(file, "open sesame\n");
    assert_one_error(process_run(ARGS(home.setting, (YENDOR), ada, "--play", "--keys", "", "--password-file", file)), 1,
                     "--register");
    assert_contains(
        process_run(ARGS(home.setting, (YENDOR), ada, "--play", "--keys", "", "--password-file", file, "--register"))
            .output,
        "Hp:");

    const char *logins = test_format("%s/logins", home.folder);
    test_write_file(logins, test_format("other:1\tbo\n%s\tforged\n", ada));
    assert_one_error(process_run(ARGS(home.setting, (YENDOR), ada, "--play", "--keys", "")), 1, "needs a password");
    assert_string_equal(test_read_file(logins), "other:1\tbo\n");
}

TEST(a_player_whose_token_is_refused_is_told_why)
{
    struct server *server = server_start(with_passwords);
    const char *file = test_format("%s/password", test_folder()), *ada = test_format("ada@%s", server->address);
    test_write_file(file, "open sesame\n");
    struct home script = new_home(), terminal = new_home();
    process_run(ARGS(script.setting, (YENDOR), ada, "--keys", "", "--password-file", file, "--register"));
    process_run(ARGS(terminal.setting, (YENDOR), ada, "--keys", "", "--password-file", file));
    assert_int_equal(process_run(ARGS((YENDORD), "admin", "--data", server->data, "ban", "ada", "be nice")).status, 0);

    assert_one_error(process_run(ARGS(script.setting, (YENDOR), ada, "--keys", "")), 1, "be nice");
    struct tty *tty = tty_start(ARGS(terminal.setting, (YENDOR), server->address));
    tty_await(tty, "guest");
    tty_await(tty, "be nice");
    tty_type(tty, "q");
    assert_int_equal(tty_wait(tty), 0);

    assert_int_equal(process_run(ARGS((YENDORD), "admin", "--data", server->data, "unban", "ada")).status, 0);
    test_write_file(test_format("%s/logins", terminal.folder), test_format("%s\tforged\n", ada));
    tty = tty_start(ARGS(terminal.setting, (YENDOR), ada, "--play"));
    tty_await(tty, "That token");
    answer(tty, "Password:", "open sesame");
    tty_await(tty, "Exp:");
    assert_lacks(tty_text(tty), "That token");
    leave_game(tty);
}

static const char *fingerprint_of(const struct server *server)
{
    const char *logged = strstr(server_log(server), "SHA256:");
    REQUIRE(logged);
    return test_format("%.*s", FINGERPRINT_SIZE - 1, logged);
}

TEST(an_unknown_certificate_is_asked_about_once_and_a_changed_one_is_refused)
{
    struct server *server = server_start(NULL);
    struct home home = new_home();
    const char *first = fingerprint_of(server);
    const char *const *list = ARGS(home.setting, (YENDOR), server->address, "--tls", "--list");
    assert_one_error(process_run(list), 1, first);

    struct tty *tty = tty_start(list);
    answer(tty, "Trust it", "no");
    assert_int_equal(tty_wait(tty), 1);
    assert_int_equal(access(home.folder, F_OK), -1);

    tty = tty_start(ARGS(home.setting, (YENDOR), server->address, "--tls", "--play"));
    for (int at = strlen("SHA256:"), row = 8 * strlen("AB:"); at < FINGERPRINT_SIZE; at += row)
        tty_await(tty, test_format("%.*s", row, first + at));
    answer(tty, "Trust it", "yes");
    tty_await(tty, "Exp:");
    assert_contains(process_run(list).output, "tester");

    server_stop(server);
    REQUIRE(unlink(test_format("%s/tls.pem", server->data)) == 0);
    server_restart(server);
    assert_int_equal(tty_wait(tty), 1);
    assert_contains(tty_text(tty), "has changed");
    assert_one_error(process_run(list), 1, "has changed");

    assert_one_error(process_run(ARGS(home.setting, (YENDOR), server->address, "--fingerprint", first, "--list")), 1,
                     "does not match");
    const char *second = fingerprint_of(server);
    assert_int_equal(
        process_run(ARGS(home.setting, (YENDOR), server->address, "--fingerprint", second, "--list")).status, 0);
    assert_int_equal(process_run(list).status, 0);
}

static struct server *server_with(const char *pem)
{
    const char **settings = memory_alloc(3 * sizeof *settings);
    test_defer(free, settings);
    settings[0] = test_format("certificate=%s", pem);
    settings[1] = test_format("certificate_key=%s", pem);
    return server_start(settings);
}

TEST(a_certificate_that_the_system_trusts_is_taken_only_for_its_own_name)
{
    const char *pem = test_certificate(-1, 1, 0), *authority = test_format("SSL_CERT_FILE=%s", pem);
    struct server *server = server_with(pem);
    const char *by_name = test_format("localhost%s", strchr(server->address, ':'));
    assert_string_equal(process_run(CLIENT_ARGS(authority, (YENDOR), by_name, "--tls", "--list")).output,
                        "Nobody is playing.\n");
    assert_one_error(process_run(CLIENT_ARGS(authority, (YENDOR), server->address, "--tls", "--list")), 1,
                     "(IP address mismatch); if");
}

TEST(the_user_is_told_that_a_certificate_has_expired)
{
    const char *pem = test_certificate(-2, -1, 0), *authority = test_format("SSL_CERT_FILE=%s", pem);
    const char *by_name = test_format("localhost%s", strchr(server_with(pem)->address, ':'));
    assert_one_error(process_run(CLIENT_ARGS(authority, (YENDOR), by_name, "--tls", "--list")), 1,
                     "(certificate has expired)");
}

TEST(a_final_dot_is_no_part_of_the_name_that_a_certificate_must_have)
{
    SSL *session = trust_new_session(&(struct address){.host = "example.org."});
    assert_string_equal(X509_VERIFY_PARAM_get0_host(SSL_get0_param(session), 0), "example.org");
    assert_string_equal(SSL_get_servername(session, TLSEXT_NAMETYPE_host_name), "example.org");
    SSL_free(session);
}
