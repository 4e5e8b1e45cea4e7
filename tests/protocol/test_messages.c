/* Requests, answers and overlays, right and wrong. */
#include "common/memory.h"
#include "tests/protocol/samples.h"
#include "tests/support/peer.h"

static struct bytes encoded(const struct request *request)
{
    struct buffer *out = sample_buffer();
    request_encode(out, request);
    return buffer_bytes(out);
}

static struct bytes decoded_and_encoded(struct bytes bytes)
{
    struct request request;
    struct problem problem;
    if (!request_decode(sample_take(bytes), &request, &problem))
        FAIL("%s: %s", sample_json(sample_unpack(bytes)), problem.text);
    return encoded(&request);
}

TEST(every_field_of_every_request_survives_every_encoding)
{
    const struct bytes a = bytes_of("a"), b = bytes_of("b"), c = bytes_of("c");
    const struct number one = number_of(1), most = number_of(UINT64_MAX);
    const struct {
        struct request request;
        const char *wire;
    } samples[] = {
        {{REQUEST_HELLO, .hello = {one, a, b}}, "[1, 1, {client: a, peer: b}]"},
        {{REQUEST_LOGIN, .login = {a, b, c, true}}, "[2, a, {password: b, token: c, register: true}]"},
        {{REQUEST_PLAY, .play = {most, a, true, true, true, one}},
         "[3, {new: true, seed: 18446744073709551615, dungeon: a, wizard: true, daily: true, game: 1}]"},
        {{REQUEST_WATCH, .watch = {a}}, "[4, a]"},
        {{REQUEST_KEY, .key = {{CHORD_PAGEUP, MOD_ALL}, number_of(0)}}, "[5, pageup, 7, {seen: 0}]"},
        {{REQUEST_LOBBY}, "[6]"},
        {{REQUEST_LIST, .list = {a, b, c, one, number_of(300), true}},
         "[7, a, {limit: 1, offset: 300, dungeon: b, name: c, daily: true}]"},
        {{REQUEST_PING}, "[8]"},
        {{REQUEST_REPLAY, .replay = {one, one}}, "[9, 1, {step: 1}]"},
        {{REQUEST_ACCOUNT, .account = {a, bytes_of(""), true}}, "[10, {password: a, new_password: '', revoke: true}]"},
        {{REQUEST_EXPORT, .export = {one, number_of(70000), a}}, "[11, 1, a, {offset: 70000}]"},
        {{REQUEST_PLAN, .plan = {a, one}}, "[12, a, {seed: 1}]"},
        {{REQUEST_DESCRIBE, .describe = {one, number_of(0)}}, "[13, 1, 0]"},
        {{REQUEST_SEEK, .seek = {one}}, "[14, 1]"},
        {{REQUEST_WEB}, "[15]"},
        {{REQUEST_PARTIES, .parties = {one}}, "[16, {give_up: 1}]"},
    };
    assert_int_equal(COUNT_OF(samples), REQUEST_LIMIT - 1);
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        struct bytes shortest = encoded(&samples[i].request);
        assert_packed(shortest, samples[i].wire);
        for (int j = 0; j < ENCODING_COUNT; j++)
            assert_packed(decoded_and_encoded(sample_rewritten(shortest, &encodings[j])), samples[i].wire);
    }
}

TEST(what_a_reader_does_not_know_is_ignored)
{
    static const char *const pairs[][2] = {
        {"[3, {}]", "[3]"},
        {"[3, null]", "[3]"},
        {"[3, {seed: null, new: false}]", "[3]"},
        {"[3, {later: [{}], 7: 7, '\xff': 1, seed: 2}, more, []]", "[3, {seed: 2}]"},
        {"[8, 'more']", "[8]"},
        {"[4, ada, 'more']", "[4, ada]"},
        {"[5, h, 0, {at: nowhere}]", "[5, h, 0]"},
        {"[5, click, 0, {at: [1023.0, 2, more]}]", "[5, click, 0, {at: [1023, 2]}]"},
        {"[5, '𝄞', 4, {}]", "[5, '𝄞', 4]"},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        assert_packed(decoded_and_encoded(sample_bytes(pairs[i][0])), pairs[i][1]);
}

TEST(a_wrong_request_is_told_which_field_and_never_its_value)
{
    static const char *const pairs[][2] = {
        {"[0]", "no request of type 0"},
        {"[31]", "no request of type 31"},
        {"[32, 1]", "no request of type 32"},
        {"[1]", "version in this hello request is missing"},
        {"[1, -1]", "version in this hello request must be a whole number"},
        {"[1, 1, SECRET]", "go in a map"},
        {"[2, '9SECRET']", "starts with a letter"},
        {"[2, SECRETabcdefghijklmno]", "1 to 20"},
        {"[2, ada, {password: 'SECRET\xff'}]", "password in this login request must be UTF-8"},
        {"[3, {new: 1}]", "new in this play request must be true or false"},
        {"[5, SECRET, 0]", "key in this key request"},
        {"[5, '', 0]", "key in this key request"},
        {"[5, '\x1b', 0]", "not a control"},
        {"[5, h]", "mods in this key request is missing"},
        {"[5, h, 1]", "named keys only"},
        {"[5, up, 8]", "mods in this key request"},
        {"[5, click, 0]", "at in this key request"},
        {"[5, inspect, 0, {at: [1]}]", "must be [x, y]"},
        {"[5, click, 0, {at: [0, 1024]}]", "must be [x, y]"},
        {"[11, 1]", "format in this export request is missing"},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        struct request request;
        struct problem problem;
        assert_false(request_decode(sample_message(pairs[i][0]), &request, &problem));
        assert_contains(problem.text, pairs[i][1]);
        assert_lacks(problem.text, "SECRET");
    }
}

TEST(a_seed_that_a_float_may_have_rounded_is_refused)
{
    struct request request;
    struct problem problem;
    assert_true(request_decode(sample_message("[3, {seed: 9007199254740991.0}]"), &request, &problem));
    assert_int_equal(request.play.seed.value, 9007199254740991);
    assert_false(request_decode(sample_message("[3, {seed: 9007199254740993.0}]"), &request, &problem));
    assert_contains(problem.text, "a float rounds it");
    assert_false(request_decode(sample_message("[12, a, {seed: 1e19}]"), &request, &problem));
    assert_true(request_decode(sample_message("[7, a, {limit: 1e19}]"), &request, &problem));
}

TEST(every_code_makes_the_round_trip_with_plain_text)
{
    struct reply reply;
    for (int code = ERROR_MALFORMED; code < ERROR_CODE_COUNT; code++) {
        struct buffer *out = sample_buffer();
        reply_encode_error(out, REQUEST_PLAY, (enum error_code)code, "No\a");
        assert_packed(buffer_bytes(out), test_format("[33, 3, %s, 'No�']", error_code_names[code]));
        assert_true(reply_decode(sample_take(buffer_bytes(out)), &reply));
        assert_true(reply.request == REQUEST_PLAY && (int)reply.error == code);
    }
    for (int code = BYE_LEFT; code < BYE_CODE_COUNT; code++) {
        struct buffer *out = sample_buffer();
        reply_encode_bye(out, (enum bye_code)code, "Go\xff");
        assert_packed(buffer_bytes(out), test_format("[35, %s, 'Go�']", bye_code_names[code]));
        assert_true(reply_decode(sample_take(buffer_bytes(out)), &reply));
        assert_int_equal(reply.bye, code);
    }
}

TEST(an_ok_may_have_fields_or_none)
{
    struct buffer *out = sample_buffer();
    struct container fields = reply_open_ok(out, REQUEST_PLAY);
    put_int(put_name(&fields, "game"), 7);
    put_close_map(&fields);
    assert_packed(buffer_bytes(out), "[32, 3, {game: 7}]");

    struct reply reply;
    assert_true(reply_decode(sample_take(buffer_bytes(out)), &reply));
    assert_int_equal(field_number(reply.fields, "game"), 7);
    assert_true(reply_decode(sample_message("[32, 8]"), &reply) && !reply.fields);
}

TEST(a_later_code_is_understood_and_a_broken_answer_is_not)
{
    struct reply reply;
    assert_true(reply_decode(sample_message("[33, 0, later, 'Why\x1b', more]"), &reply) && reply.error == ERROR_OTHER);
    assert_string_equal(reply.text, "Why�");
    assert_true(reply_decode(sample_message("[35, later, 'Why']"), &reply) && reply.bye == BYE_OTHER);

    static const char *const wrong[] = {"[32]",          "[32, -1]",   "[33, 1, state]", "[33, 1, 5, why]",
                                        "[33, x, a, b]", "[35, left]", "[35, 1, why]",   "[34, 1, {}]"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        assert_false(reply_decode(sample_message(wrong[i]), &reply));
}

static void send_overlay(struct overlay *overlay, const struct overlay_change *change, const char *wire)
{
    struct buffer *out = sample_buffer();
    struct problem problem;
    overlay_encode(out, change);
    assert_packed(buffer_bytes(out), wire);
    assert_true(overlay_apply(sample_take(buffer_bytes(out)), overlay, &problem));
}

TEST(an_overlay_changes_only_what_it_names)
{
    enum { ALL = OVERLAY_NOTICE | OVERLAY_PROMPT | OVERLAY_PANEL };
    struct overlay overlay = {0};
    struct panel *panel = panel_new("Who");
    panel_line(panel, 7, "ada");
    send_overlay(&overlay, &(struct overlay_change){ALL, "n", "p", panel, "ada", "hi", ASK_LOGIN},
                 "[36, {notice: n, chat: [[ada, hi]], prompt: p, panel: {title: Who, lines: [[[ada, 7]]]}, "
                 "ask: login}]");
    send_overlay(&overlay, &(struct overlay_change){0}, "[36, {}]");
    assert_string_equal(overlay.notice, "n");
    assert_string_equal(overlay.prompt, "p");
    assert_true(panel_equal(overlay.panel, panel) && overlay.ask == ASK_LOGIN && overlay.chat_count == 1);

    send_overlay(&overlay, &(struct overlay_change){ALL}, "[36, {notice: null, prompt: null, panel: null}]");
    assert_true(!overlay.notice && !overlay.prompt && !overlay.panel);
    assert_string_equal(overlay.chat[0].name, "ada");
    assert_string_equal(overlay.chat[0].text, "hi");
    panel_free(panel);
    overlay_free(&overlay);
}

TEST(a_wrong_overlay_is_refused_and_a_hostile_one_made_plain)
{
    static const char *const wrong[] = {"notice: 1",  "prompt: []",    "panel: x",      "panel: {title: t}",
                                        "chat: hi",   "chat: [hi]",    "chat: [[ada]]", "chat: [[1, hi]]",
                                        "choices: q", "choices: [[q]]"};
    struct overlay overlay = {0};
    struct problem problem;
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        assert_false(overlay_apply(sample_message(test_format("[36, {%s}]", wrong[i])), &overlay, &problem));
    assert_true(overlay_apply(sample_message("[36]"), &overlay, &problem));
    assert_true(overlay_apply(sample_message("[36, {ask: later, notice: '\x1b', chat: [['\r', '\\u009b']]}]"), &overlay,
                              &problem));
    assert_int_equal(overlay.ask, ASK_NOTHING);
    assert_string_equal(test_format("%s%s%s", overlay.notice, overlay.chat[0].name, overlay.chat[0].text), "���");
    overlay_free(&overlay);
}
