/* The handshake, and what may be asked when. */
#include "common/memory.h"
#include "protocol/check/cases/cases.h"

CASE_GROUP(hello_cases);

CASE("hello-ok", "hello gets the version, the server's name and its way of logging in")
{
    const msgpack_object *fields = probe_ask(probe_connect(trial), "[1, 1]");
    int version;
    struct bytes text;
    EXPECT(trial, value_to_int(value_field(fields, "version"), 1, 1, &version), "1 as \"version\"");
    EXPECT(trial, value_to_text(value_field(fields, "server"), &text), "text as \"server\"");
    EXPECT(trial, value_to_text(value_field(fields, "auth"), &text), "text as \"auth\"");
}

CASE("hello-first", "nothing is served before hello")
{
    struct probe *probe = probe_connect(trial);
    probe_refused(probe, ERROR_STATE, "[8]");
    probe_refused(probe, ERROR_STATE, "[2, '%s']", trial->player->stranger);
    probe_refused(probe, ERROR_STATE, "[4, '%s']", trial->player->stranger);
    static const char *const others[] = {"[3]",    "[5, 's', 0]", "[6]",           "[7, 'games']",
                                         "[9, 0]", "[10]",        "[11, 0, 'txt']"};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        probe_refused(probe, ERROR_STATE, "%s", others[i]);
    probe_ask(probe, "[1, 1]");
}

CASE("hello-once", "a second hello is refused")
{
    struct probe *probe = probe_greeted(trial);
    probe_refused(probe, ERROR_STATE, "[1, 1]");
    probe_sync(probe);
}

CASE("error-version", "an unknown version is refused, and another may be tried")
{
    struct probe *probe = probe_connect(trial);
    probe_refused(probe, ERROR_VERSION, "[1, 0]");
    probe_refused(probe, ERROR_VERSION, "[1, 99]");
    probe_refused(probe, ERROR_VERSION, "[1, 4294967297]");
    probe_refused(probe, ERROR_STATE, "[8]");
    probe_ask(probe, "[1, 1]");
}

CASE("error-state", "play and account need a login, and a key needs a view")
{
    struct probe *probe = probe_greeted(trial);
    probe_refused(probe, ERROR_STATE, "[3, {seed: %d}]", PLAYER_SEED);
    probe_refused(probe, ERROR_STATE, "[10, {revoke: true}]");
    probe_refused(probe, ERROR_STATE, "[5, 's', 0]");
    probe_sync(probe);
}

CASE("ping-ok", "a ping gets an ok")
{
    probe_ask(probe_greeted(trial), "[8]");
}

CASE("answer-order", "answers come in the order of the requests")
{
    struct probe *probe = probe_connect(trial);
    probe_send(probe, "[8] [1, 1] [7, 'games', {limit: 1}] [4, '%s'] [8] [31] [8]", trial->player->stranger);
    probe_expect_error(probe, REQUEST_PING, ERROR_STATE);
    probe_expect_ok(probe, REQUEST_HELLO);
    probe_expect_ok(probe, REQUEST_LIST);
    probe_expect_error(probe, REQUEST_WATCH, ERROR_NOT_FOUND);
    probe_expect_ok(probe, REQUEST_PING);
    probe_expect_error(probe, 31, ERROR_INVALID);
    probe_expect_ok(probe, REQUEST_PING);
}

CASE("error-goes-on", "a connection outlives a wrong request")
{
    struct probe *probe = probe_greeted(trial);
    probe_refused(probe, ERROR_INVALID, "[7]");
    probe_sync(probe);
    probe_refused(probe, ERROR_STATE, "[3]");
    probe_sync(probe);
    probe_refused(probe, ERROR_NOT_FOUND, "[4, '%s']", trial->player->stranger);
    probe_sync(probe);
}

/* Here and in the next, the probe does the judging, as it does of every message in every case. */
CASE("server-messages", "the server's messages are whole, and within bounds")
{
    struct probe *probe = probe_greeted(trial);
    probe_refused(probe, ERROR_STATE, "[3]");
    probe_ask(probe, "[7, 'scores', {limit: 18446744073709551615}]");
}

CASE("server-text", "the server's text is plain, whatever it was sent")
{
    static const char bait[] = "\x1b[2J\r\n\\u0000\\u009b\\u202e";
    struct probe *probe = probe_connect(trial);
    probe_ask(probe, "[1, 1, {client: '%s'}]", bait);
    probe_refused(probe, ERROR_INVALID, "[7, '%s']", bait);
    probe_refused(probe, ERROR_INVALID, "[4, '%s\xff']", bait);
    probe_refused(probe, ERROR_INVALID, "[2, '%s\xff']", bait);
}
