/* The checker's command line and reports, and how it bears a hostile server. */
#include "common/memory.h"
#include "protocol/check/cases/cases.h"
#include "tests/check/proxy.h"

TEST(it_lists_a_case_a_line)
{
    struct run_result all = RUN_CHECKER("--list");
    assert_status(all, 0);
    char *rest = test_format("%s", all.output);
    for (size_t i = 0; case_at(i); i++)
        assert_string_equal(strsep(&rest, "\n"), test_format("%-22s %s", case_at(i)->name, case_at(i)->summary));
    assert_string_equal(rest, "");
    assert_string_equal(RUN_CHECKER("--list", "--filter=*-once", "--filter=hello-once").output,
                        "hello-once             a second hello is refused\n"
                        "login-once             a second login is refused\n");
    assert_string_equal(RUN_CHECKER("--version").output, "yendor-check " YENDOR_VERSION "\n");
}

TEST(the_manual_has_every_option_of_the_help)
{
    char *manual = test_read_file(YENDOR_SOURCE_DIR "/docs/man/yendor-check.1"), *end = manual;
    for (const char *each = manual; *each; each++)
        if (*each != '\\')
            *end++ = *each;
    *end = '\0';
    int count = 0;
    for (const char *option = RUN_CHECKER("--help").output; (option = strstr(option, "--")); option += 2, count++)
        assert_contains(manual, test_format("%.*s", (int)strcspn(option, " "), option));
    assert_true(count > 10);
}

TEST(a_wrong_command_line_is_explained)
{
    const char *nowhere = test_format("unix:%s/none", test_folder());
    const struct {
        const char *arguments[3], *explanation;
    } mistakes[] = {
        {{NULL}, "give one server's address"},
        {{nowhere, nowhere}, "give one server's address"},
        {{nowhere}, "cannot connect to unix:"},
        {{nowhere, "--tpa\x1b"}, "no option --tpa�"},
        {{nowhere, "-xy"}, "no option -x"},
        {{nowhere, "--filter"}, "--filter needs a value"},
        {{nowhere, "--filter=hello"}, "no case is called \"hello\""},
        {{nowhere, "--timeout=0"}, "from 1 to 3600"},
        {{nowhere, "--given=max_connections"}, "max_connections needs a number"},
        {{nowhere, "--given=shutdown=no"}, "takes no value"},
        {{nowhere, "--given=rain"}, "does not know \"rain\""},
        {{nowhere, "--fingerprint=12"}, "64 hex digits"},
        {{nowhere, "--plain", "--tls"}, "--plain goes with neither"},
        {{nowhere, "--tap", "--junit=-"}, "choose one"},
        {{nowhere, "--password-file=/dev/null"}, "first line must be a password"},
        {{nowhere, "--password-file=" YENDOR_SOURCE_DIR "/LICENSE"}, "needs an account's name"},
        {{test_format("9@%s", nowhere)}, "is no name"},
    };
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        const char *const *words = mistakes[i].arguments;
        struct run_result result = RUN_CHECKER(words[0], words[1], words[2]);
        assert_status(result, 2);
        assert_contains(result.errors, mistakes[i].explanation);
        assert_string_equal(result.output, "");
    }
}

#define THREE_CASES "--filter=hello-o*", "--filter=bye-idle"
static const struct fault second_hello_passes = {"33, 1, .*", "32, 1]"};

TEST(tap_shows_what_was_sent_received_and_expected)
{
    struct run_result result = proxy_run_checker(server_start(NULL), &second_hello_passes, ARGS("--tap", THREE_CASES));
    assert_status(result, 1);
    assert_contains(result.output, "TAP version 13\n1..3\nok 1 - hello-ok\nnot ok 2 - hello-once\n# #1 sent ");
    assert_contains(result.output, "# #1 sent     [1, 1]\n"
                                   "# #1 received [32, 1]\n"
                                   "#    expected [33, 1, \"state\", …]\n"
                                   "ok 3 - bye-idle # SKIP needs --given hello_seconds=N\n"
                                   "# 1 passed, 1 failed, 1 skipped, in ");
}

/* Reads it with a real XML parser, and gives each element on a line. */
static const char *read_junit(const char *path)
{
    static const char script[] = "import sys, xml.etree.ElementTree as tree\n"
                                 "for each in tree.parse(sys.argv[1]).iter():\n"
                                 "    print(each.tag, *(v for k, v in each.items() if k != 'time'))";
    struct run_result parsed = process_run(ARGS("PYTHONUTF8=1", (YENDOR_PYTHON), "-c", script, path));
    assert_string_equal(parsed.errors, "");
    return parsed.output;
}

TEST(junit_has_every_case)
{
    const char *path = test_format("%s/report.xml", test_folder());
    struct run_result result =
        proxy_run_checker(server_start(NULL), &second_hello_passes, ARGS("--junit=-", THREE_CASES));
    test_write_file(path, result.output);
    assert_string_equal(read_junit(path), "testsuites\n"
                                          "testsuite yendor-check 3 1 0 1\n"
                                          "testcase yendor-check hello-ok\n"
                                          "testcase yendor-check hello-once\n"
                                          "failure expected [33, 1, \"state\", …]\n"
                                          "testcase yendor-check bye-idle\n"
                                          "skipped needs --given hello_seconds=N\n");
}

TEST(nothing_checked_or_nothing_written_is_no_success)
{
    struct server *server = server_start(NULL);
    assert_status(RUN_CHECKER(server->address, "--filter=bye-idle"), 2);
    assert_status(RUN_CHECKER(server->address, "--filter=ping-ok", "--junit", test_folder()), 2);
    assert_status(RUN_CHECKER(server->address, "--filter=ping-ok", "--junit=/dev/full"), 2);
}

TEST(secrets_are_never_shown)
{
    struct run_result result =
        RUN_CHECKER(server_start(ARGS("auth=password"))->address, "--filter=login-token", "--verbose");
    assert_contains(result.output, "{\"password\": \"(hidden)\", \"register\": true}]");
    assert_contains(result.output, "{\"token\": \"(hidden)\"}]");
}

TEST(a_servers_text_stays_text_in_every_report)
{
    static const struct fault tricks[] = {
        {".*", "[33, 1, state, '\x1b[2J\nok 2 - forged\xff</failure>']"},
        {".*", "[33, 1, limit, ']]></skipped>&\"\\uffff']"},
        {".*", "<1b 5d 30 3b 0a 6f 6b 20 32 3c 07>"},
    };
    struct server *server = server_start(NULL);
    const char *path = test_format("%s/report.xml", test_folder());
    for (size_t i = 0; i < 2 * COUNT_OF(tricks); i++) {
        struct run_result result = proxy_run_checker(
            server, &tricks[i / 2], ARGS("--filter=ping-ok", "--verbose", "--junit", path, i % 2 ? "--tap" : NULL));
        assert_contains(result.output, "received");
        assert_lacks(result.output, "\nok 2");
        for (char *rest = test_format("%s%s", result.output, result.errors), *line; (line = strsep(&rest, "\n"));)
            assert_true(text_is_plain(bytes_of(line)));
        assert_contains(read_junit(path), "testcase yendor-check ping-ok\n");
    }
}

TEST(a_server_that_floods_or_overreaches_fails_a_case)
{
    static const struct {
        struct fault fault;
        const char *expected;
    } tricks[] = {
        {{".*", "[36, {chat: [[ada, again]]}] [99]", .mischief = FLOOD}, "expected [32, 1"},
        {{".*", "<dd ffffffff>"}, "(server-messages)"},
        {{".*", "[[[[[[[[[[[[[[[[[[[[1]]]]]]]]]]]]]]]]]]]]"}, "(server-messages)"},
        {{".*", "[34, 0, 0, 0, [], {size: [65536, 65536], view: {kind: play}}]"}, "a wrong size"},
        {{".*", "<93 20 01>"}, "only part of a message"},
    };
    struct server *server = server_start(NULL);
    for (size_t i = 0; i < COUNT_OF(tricks); i++) {
        struct run_result result = proxy_run_checker(server, &tricks[i].fault, ARGS("--filter=ping-ok", "--timeout=1"));
        assert_status(result, 1);
        assert_contains(result.output, tricks[i].expected);
    }
}

TEST(a_silent_server_is_given_up_on)
{
    struct run_result result = proxy_run_checker(server_start(NULL), &(struct fault){".*", ""}, ARGS("--timeout=1"));
    assert_status(result, 1);
    assert_string_equal(cases_marked(result, "FAIL"), "hello-ok hello-first hello-once ");
    assert_contains(result.output, "the server has stopped answering");
}
