/* The real client with no terminal, against a server that the test plays. */
#include <dirent.h>
#include <sys/socket.h>

#include "client/options.h"
#include "common/memory.h"
#include "common/net/tls.h"
#include "tests/client/stage.h"
#include "tests/support/test.h"

static const char *parse_error(const char *const *arguments)
{
    struct options options;
    struct problem problem = {""};
    assert_false(options_parse(arguments, &options, &problem));
    return test_format("%s", problem.text);
}

static struct options parsed(const char *const *arguments)
{
    struct options options;
    struct problem problem;
    if (!options_parse(arguments, &options, &problem))
        FAIL("%s", problem.text);
    return options;
}

static void answer_ping(struct stage *stage)
{
    stage_expect(stage, REQUEST_PING);
    stage_ok(stage, NULL, NULL);
}

static int count_files(const char *folder)
{
    DIR *listing = opendir(folder);
    REQUIRE(listing);
    int count = 0;
    while (readdir(listing))
        count++;
    closedir(listing);
    return count - 2;
}

TEST(the_action_and_tls_follow_from_the_address)
{
    assert_int_equal(parsed(ARGS("--ascii")).action, ACTION_PLAY);
    assert_int_equal(parsed(ARGS("example.org")).action, ACTION_LOBBY);
    assert_int_equal(parsed(ARGS("example.org", "--seed=4")).action, ACTION_PLAY);
    assert_true(parsed(ARGS("example.org")).tls);
    assert_false(parsed(ARGS("ada@[::1]:99")).tls);
    assert_true(parsed(ARGS("ada@")).solo);
    assert_true(parsed(ARGS("unix:/run/a@b")).address.is_unix);
}

TEST(a_partys_code_is_optional_and_may_have_spaces)
{
    struct options start = parsed(ARGS("--party", "example.org", "--dungeon", "delve"));
    assert_true(start.action == ACTION_PLAY && start.in_party && !*start.party && !start.solo);
    assert_string_equal(parsed(ARGS("example.org", "--party", "k7qm", "2xhd", "9rtw")).party, JOIN_CODE_EXAMPLE);
    assert_string_equal(parsed(ARGS("--party", "k7qm2xhd9rtw", "localhost")).party, JOIN_CODE_EXAMPLE);
    assert_string_equal(parsed(ARGS("--party=https://example.org/party/" JOIN_CODE_EXAMPLE)).party, JOIN_CODE_EXAMPLE);
    assert_contains(parse_error(ARGS("example.org", "--party", "K7QM-2XHD")), "12 letters and digits");
    assert_contains(parse_error(ARGS("--party", "--new")), "--new is for your own game");
}

TEST(a_wrong_command_line_says_what_is_wrong)
{
    assert_contains(parse_error(ARGS("--wach", "bo")), "did you mean --watch?");
    assert_contains(parse_error(ARGS("--seed")), "--seed needs a value");
    assert_contains(parse_error(ARGS("--seed", "-1")), "whole number");
    assert_contains(parse_error(ARGS("--new=yes")), "takes no value");
    assert_contains(parse_error(ARGS("--play", "--list")), "choose one of --play and --list");
    assert_contains(parse_error(ARGS("--list", "--seed", "1")), "--seed goes only with --play or --plan");
    assert_contains(parse_error(ARGS("9@host")), "starts with a letter");
    assert_contains(parse_error(ARGS("a", "b")), "one address");
    assert_contains(parse_error(ARGS("host", "7426")), "as in host:7426");
    assert_contains(parse_error(ARGS("--list", "--limit", "0")), "1 row or more");
    assert_contains(parse_error(ARGS("--keys", "j<esc>")), "knows no <esc>");
    assert_contains(parse_error(ARGS("--keys", "<tab><Enter>")), "knows no <Enter>");
    assert_string_equal(parsed(ARGS("--keys", "<n><><lt>esc><jjj")).keys, "<n><><lt>esc><jjj");
    assert_contains(parse_error(ARGS("--replay", "1", "--export", "game.gif")), ".cast, .ttyrec or .txt");
    assert_contains(parse_error(ARGS("--keys", "ab\377")), "at byte 3");
    assert_contains(parse_error(ARGS("host", "--fingerprint", "AB:CD")), "64 hex digits");
}

TEST(a_fingerprint_is_read_in_any_of_its_usual_forms)
{
    char plain[FINGERPRINT_SIZE], again[FINGERPRINT_SIZE];
    assert_true(fingerprint_parse(test_format("ab%062d", 7), plain));
    assert_memory_equal(plain, "SHA256:AB:00:", 13);
    assert_true(fingerprint_parse(plain, again));
    assert_string_equal(again, plain);
    assert_true(fingerprint_parse(test_format("sha256 Fingerprint=%s", plain + 7), again));
    assert_string_equal(again, plain);
    assert_false(fingerprint_parse(test_format("%s0", plain), again));
}

TEST(help_and_version)
{
    struct run_result help = process_run(ARGS((YENDOR), "--help"));
    assert_int_equal(help.status, 0);
    assert_contains(help.output, "--watch NAME");
    assert_string_equal(process_run(ARGS((YENDOR), "--version")).output, "yendor " YENDOR_VERSION "\n");
}

TEST(each_mistake_gets_one_clear_line)
{
    assert_one_error(process_run(ARGS((YENDOR), "--fly\033[2J")), 2, "there is no option --fly");
    assert_one_error(process_run(CLIENT_ARGS((YENDOR))), 1, "needs a terminal");
    assert_one_error(process_run(CLIENT_ARGS((YENDOR), "unix:/dev/null/socket", "--list")), 1,
                     "cannot connect to unix:");
    /* Too long a label for any name server to be asked. */
    assert_one_error(process_run(CLIENT_ARGS((YENDOR), test_format("x%070d.invalid", 0), "--list")), 1, "unknown host");

    struct stage *stage = stage_new();
    shutdown(stage->listener, SHUT_RDWR);
    assert_one_error(process_run(CLIENT_ARGS((YENDOR), stage->address, "--list")), 1, "connection refused");
}

TEST(a_server_that_talks_nonsense_gets_one_clear_line)
{
    static const char *const cases[][2] = {
        {"HTTP/1.1 400 Bad Request\r\n\r\n", "not a message"},
        {"\xdd\xff\xff\xff\xff", "too large"},
        {"\x92\x20\xdb\xff\xff\xff\xff", "too large"},
        {"\x91\x91\x91\x91\x91\x91\x91\x91\x91\x91\x91\x91", "nested too deeply"},
        {"\x91\x21", "lacks a part"},
        {"\x95\x22\x01\x01\x01\x90", "before any keyframe"},
        {"\x93\x23\xa4idle\xa4\033[2J", "[2J"},
        {"\x92\x20", "does not answer"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct stage *stage = stage_new();
        const char *timeout = i + 1 == COUNT_OF(cases) ? "1" : "60";
        struct process *client = process_start(CLIENT_ARGS((YENDOR), stage->address, "--list", "--timeout", timeout));
        stage_accept(stage);
        buffer_printf(&stage->out, "%s", cases[i][0]);
        stage_flush(stage);
        assert_one_error(finish(client), 1, cases[i][1]);
    }
}

TEST(tls_never_falls_back_to_plain)
{
    struct stage *stage = stage_new();
    struct process *client = process_start(CLIENT_ARGS((YENDOR), stage->address, "--tls", "--list"));
    stage_accept(stage);
    stage->request.type = REQUEST_HELLO;
    stage_ok(stage, "auth", "none");
    assert_one_error(finish(client), 1, "cannot agree on TLS");
}

TEST(a_script_works_in_every_view_and_sends_no_seen)
{
    const struct {
        const char *flag, *value;
        enum message_type request;
    } views[] = {
        {"--watch", "ada", REQUEST_WATCH},
        {"--replay", "7", REQUEST_REPLAY},
        {"--plan", "suites", REQUEST_PLAN},
        {"--lobby", NULL, REQUEST_LOBBY},
    };
    for (size_t i = 0; i < COUNT_OF(views); i++) {
        struct stage *stage = stage_new();
        const char *localhost = test_format("localhost%s", strchr(stage->address, ':'));
        struct process *client =
            process_start(CLIENT_ARGS((YENDOR), localhost, "--keys", "l<enter>", views[i].flag, views[i].value));
        stage_admit(stage);
        stage_open(stage, views[i].request, VIEW_WATCH);
        stage_expect_key(stage, "l");
        assert_false(stage->request.key.seen.given);
        stage_expect_key(stage, "<enter>");
        sample_move_hero(&stage->screen, (struct point){13, 9});
        stage_show(stage);
        /* A message of a later version, to be passed over. */
        buffer_printf(&stage->out, "\x92\x63\xc3");
        if (views[i].request == REQUEST_LOBBY)
            stage_bye(stage, BYE_LEFT, "Farewell.");
        else
            answer_ping(stage);
        stage_drop(stage);
        struct run_result result = finish(client);
        assert_contains(result.output, "|..@...+##\n");
        assert_int_equal(result.status, 0);
    }
}

TEST(a_script_whose_key_is_refused_fails)
{
    struct stage *stage = stage_new();
    struct process *client = process_start(CLIENT_ARGS((YENDOR), stage->address, "--play", "--keys", "s"));
    stage_admit(stage);
    stage_open(stage, REQUEST_PLAY, VIEW_PLAY);
    stage_expect_key(stage, "s");
    stage_refuse(stage, ERROR_UNAVAILABLE, "The disk is full.");
    answer_ping(stage);
    struct run_result result = finish(client);
    assert_int_equal(result.status, 1);
    assert_contains(result.errors, "The disk is full.");
}

static void send_scores(struct stage *stage, int count, bool ranked)
{
    struct container fields = reply_open_ok(&stage->out, REQUEST_LIST);
    put_array(put_name(&fields, "rows"), (size_t)count);
    for (int i = 0; i < count; i++) {
        struct container row = put_open(&stage->out);
        if (ranked)
            put_u64(put_name(&row, "rank"), stage->request.list.offset.value + (uint64_t)i + 1);
        put_text(put_name(&row, "name"), "ada");
        put_int(put_name(&row, "score"), 120);
        put_int(put_name(&row, "depth"), 3);
        put_int(put_name(&row, "deepest"), 5);
        put_int(put_name(&row, "ended"), 86400 * 365);
        put_text(put_name(&row, "cause"), "killed by a \033bat");
        put_bool(put_name(&row, "ranked"), ranked);
        put_close_map(&row);
    }
    put_close_map(&fields);
    stage_flush(stage);
}

TEST(scores_come_in_pages_and_then_the_players_own)
{
    struct stage *stage = stage_new();
    struct process *client = process_start(
        CLIENT_ARGS("TZ=UTC", (YENDOR), test_format("ada@%s", stage->address), "--scores", "--limit", "60"));
    stage_greet(stage, "password");
    send_scores(stage, (int)stage_expect(stage, REQUEST_LIST)->list.limit.value, true);
    assert_int_equal(stage_expect(stage, REQUEST_LIST)->list.offset.value, 50);
    send_scores(stage, 1, true);
    assert_true(bytes_equal(stage_expect(stage, REQUEST_LIST)->list.name, bytes_of("ada")));
    send_scores(stage, 1, false);
    assert_contains(finish(client).output, "51    120  ada       3/5  1971-01-01  killed by a ?bat\n"
                                           "\n"
                                           "The latest games of ada:\n"
                                           "Score  Player  Depth  Date        End\n"
                                           "  120  ada       3/5  1971-01-01  killed by a ?bat  (not ranked)\n");
}

/* `next` is 0 for the last. */
static void send_piece(struct stage *stage, uint64_t offset, const char *piece, uint64_t next)
{
    const struct request *request = stage_expect(stage, REQUEST_EXPORT);
    assert_true(request->export.offset.value == offset && bytes_equal(request->export.format, bytes_of("cast")));
    struct container fields = reply_open_ok(&stage->out, REQUEST_EXPORT);
    put_binary(put_name(&fields, "bytes"), bytes_of(piece));
    if (next)
        put_u64(put_name(&fields, "next"), next);
    put_close_map(&fields);
    stage_flush(stage);
}

TEST(an_export_is_written_whole_or_not_at_all)
{
    const char *folder = test_folder(), *path = test_format("%s/game.cast", folder);
    struct stage *stage = stage_new();
    const char *const *arguments = CLIENT_ARGS((YENDOR), stage->address, "--replay", "7", "--export", path);
    struct process *client = process_start(arguments);
    stage_greet(stage, "password");
    send_piece(stage, 0, "one ", 900);
    send_piece(stage, 900, "", 900);
    send_piece(stage, 900, "two", 0);
    assert_int_equal(process_wait(client), 0);
    assert_string_equal(test_read_file(path), "one two");

    client = process_start(arguments);
    stage_greet(stage, "password");
    send_piece(stage, 0, "half", 4);
    send_piece(stage, 4, "in a circle", 4);
    assert_one_error(finish(client), 1, "wrong piece");
    assert_string_equal(test_read_file(path), "one two");
    assert_int_equal(count_files(folder), 1);
}

TEST(a_trace_has_every_message_and_no_secret)
{
    const char *folder = test_folder(), *trace = test_format("%s/trace", folder);
    const char *password = test_format("%s/password", folder);
    test_write_file(password, "open sesame\r\nsecond line\n");
    struct stage *stage = stage_new();
    struct process *client = process_start(CLIENT_ARGS((YENDOR), test_format("ada@%s", stage->address), "--keys", "\"",
                                                       "--password-file", password, "--trace", trace));
    stage_greet(stage, "password");
    assert_true(bytes_equal(stage_expect(stage, REQUEST_LOGIN)->login.password, bytes_of("open sesame")));
    stage_ok(stage, "token", "precious");
    stage_open(stage, REQUEST_LOBBY, VIEW_LOBBY);
    stage_expect_key(stage, "\"");
    answer_ping(stage);
    assert_int_equal(process_wait(client), 0);

    const char *lines = test_read_file(trace);
    assert_contains(lines, "\"event\": \"sent\", \"type\": \"login\",");
    assert_contains(lines, "\"message\": [2, \"ada\", {\"password\": \"(hidden)\"}]}\n");
    assert_contains(lines, "\"message\": [5, \"\\\"\", 0]}\n");
    assert_contains(lines, "\"event\": \"received\", \"type\": \"frame\",");
    assert_lacks(lines, "sesame");
    assert_lacks(lines, "precious");
}

static struct process *visit(const char *command, const char *address)
{
    return process_start(CLIENT_ARGS("SSH_CLIENT=", "SSH_CONNECTION=fe80::1%eth0 50000 fe80::2 22",
                                     test_format("SSH_ORIGINAL_COMMAND=%s", command), (YENDOR), "--gateway", address));
}

TEST(a_gateway_takes_only_its_few_words)
{
    struct stage *stage = stage_new();
    static const char *const refused[] = {"sh -c id", "--trace /tmp/x", "watch ../x", "replay", "scores; id"};
    for (size_t i = 0; i < COUNT_OF(refused); i++)
        assert_one_error(finish(visit(refused[i], stage->address)), 2, "only these words");
    assert_one_error(finish(visit("watch ada", stage->address)), 1, "ssh -t");
    assert_one_error(process_run(CLIENT_ARGS("SSH_CLIENT=", "SSH_CONNECTION=", (YENDOR), "--gateway", stage->address)),
                     2, "visitor's address");

    struct process *client = visit(" ascii  scores", stage->address);
    stage_accept(stage);
    assert_true(bytes_equal(stage_expect(stage, REQUEST_HELLO)->hello.peer, bytes_of("fe80::1")));
    stage_ok(stage, "auth", "password");
    stage_expect(stage, REQUEST_LIST);
    send_scores(stage, 1, true);
    assert_contains(finish(client).output, "1    120  ada");
}
