/* Single values: read, written, and shown as JSON. */
#include "common/memory.h"
#include "protocol/json.h"
#include "protocol/put.h"
#include "tests/protocol/samples.h"

TEST(a_number_is_the_same_in_every_encoding)
{
    for (int bits = 0; bits <= 64; bits++)
        for (uint64_t less = 0; less < 2; less++) {
            uint64_t number = (bits < 64 ? UINT64_C(1) << bits : 0) - less;
            struct buffer *shortest = sample_buffer();
            put_u64(shortest, number);
            for (int i = 0; i < ENCODING_COUNT; i++) {
                const msgpack_object *value = sample_unpack(sample_rewritten(buffer_bytes(shortest), &encodings[i]));
                uint64_t read = 0;
                int64_t with_sign = 0;
                assert_true(value_to_u64(value, &read) && read == number);
                assert_int_equal(value_to_i64(value, &with_sign), number <= INT64_MAX);
                assert_int_equal(with_sign, number <= INT64_MAX ? number : 0);
            }
        }
}

TEST(each_encoding_writes_its_own_format)
{
    static const char *const expected[ENCODING_COUNT] = {
        "[<cc 01>, {a: null}]",          "[<cd 0001>, {a: null}]",
        "[<ce 00000001>, {a: null}]",    "[<cf 0000000000000001>, {a: null}]",
        "[<d0 01>, {a: null}]",          "[<d1 0001>, {a: null}]",
        "[<d2 00000001>, {a: null}]",    "[<d3 0000000000000001>, {a: null}]",
        "[<ca 3f800000>, {a: null}]",    "[1.0, {a: null}]",
        "[1, {<d9 01 61>: null}]",       "[1, {<da 0001 61>: null}]",
        "[1, {<db 00000001 61>: null}]", "<dc 0002> 1 {a: null}",
        "<dd 00000002> 1 {a: null}",     "[1, <de 0001 a161 c0>]",
        "[1, <df 00000001 a161 c0>]",    "<dd 00000002 cb 3ff0000000000000 df 00000001 db 00000001 61 c0>",
    };
    for (int i = 0; i < ENCODING_COUNT; i++)
        assert_packed(sample_rewritten(sample_bytes("[1, {a: null}]"), &encodings[i]), expected[i]);
}

TEST(what_is_not_a_whole_number_in_range_is_refused)
{
    static const char *const wrong[] = {
        "0.5",  "-0.5", "<ca 7fc00000>", "<ca 7f800000>", "<ca ff800000>", "<ca 5f800000>", "-1e19", "'1'", "true",
        "null", "[1]"};
    uint64_t natural = 7;
    int64_t whole = 7;
    int small = 7;
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        assert_false(value_to_u64(sample_value(wrong[i]), &natural) || value_to_i64(sample_value(wrong[i]), &whole));
    assert_false(value_to_u64(sample_value("-1"), &natural) || value_to_u64(NULL, &natural));
    assert_false(value_to_int(sample_value("-4"), -3, 3, &small) || value_to_int(sample_value("4"), -3, 3, &small));
    assert_true(natural == 7 && whole == 7 && small == 7);

    assert_true(value_to_int(sample_value("-3.0"), -3, 3, &small) && small == -3);
    assert_true(value_to_i64(sample_value("-9223372036854775808"), &whole) && whole == INT64_MIN);
    assert_true(value_to_i64(sample_value("<ca df000000>"), &whole) && whole == INT64_MIN);
    assert_true(value_to_u64(sample_value("-0.0"), &natural) && natural == 0);
}

TEST(text_must_be_utf8_and_binary_is_not_text)
{
    static const char *const wrong[] = {"'\xff'", "'\xc0\x80'", "'\xed\xa0\x80'", "'\xe2\x82'", "<c4 01 61>", "1"};
    struct bytes bytes;
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        assert_false(value_to_text(sample_value(wrong[i]), &bytes));
    assert_true(value_to_text(sample_value("''"), &bytes) && bytes.data && bytes.size == 0);
    assert_true(value_to_text(sample_value("'a\\u0000é'"), &bytes) && bytes.size == 4);
    assert_false(value_to_binary(sample_value("'a'"), &bytes));
    assert_true(value_to_binary(sample_value("<c4 01 61>"), &bytes) && bytes_equal(bytes, bytes_of("a")));
}

TEST(plain_text_loses_its_controls_and_is_cut_between_characters)
{
    char text[8];
    assert_true(value_to_plain(sample_value("'\x1b[2J'"), text, sizeof text));
    assert_string_equal(text, "�[2J");
    assert_true(value_to_plain(sample_value("'ééééé'"), text, sizeof text));
    assert_string_equal(text, "ééé");
    assert_false(value_to_plain(sample_value("1"), text, sizeof text));
    assert_string_equal(text, "");
}

TEST(a_field_is_the_first_of_its_name)
{
    const msgpack_object *map = sample_value("{1: 0, ab: 1, a: 2, a: 3, <c4 01 62>: 4}");
    assert_string_equal(sample_json(value_field(map, "a")), "2");
    assert_null(value_field(map, "b"));
    assert_null(value_field(sample_value("[a, 1]"), "a"));
    assert_null(value_at(map, 0));
}

TEST(a_container_of_any_length_gets_the_shortest_header)
{
    static const size_t counts[] = {0, 15, 16, 65535, 65536};
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        struct buffer *opened = sample_buffer(), *counted = sample_buffer();
        put_text(opened, "before");
        put_text(counted, "before");
        struct container array = put_open(opened);
        put_array(counted, counts[i]);
        for (; array.count < counts[i]; array.count++) {
            put_u64(opened, array.count);
            put_u64(counted, array.count);
        }
        put_close_array(&array);
        assert_true(bytes_equal(buffer_bytes(opened), buffer_bytes(counted)));
    }
}

TEST(scalars_are_written_as_the_specification_has_them)
{
    struct buffer *out = sample_buffer();
    put_int(out, -33);
    put_bool(out, true);
    put_bool(out, false);
    put_text(out, NULL);
    put_text(out, "é");
    put_binary(out, bytes_of("\xff"));
    put_float(out, 0.5);
    assert_packed(buffer_bytes(out), "<d0 df c3 c2 c0 a2 c3 a9 c4 01 ff cb 3fe0000000000000>");
}

TEST(any_value_is_one_line_of_plain_json)
{
    assert_string_equal(sample_json(sample_value("[null, true, -1, 18446744073709551615, 2.0, 0.25, <ca 7f800000>]")),
                        "[null, true, -1, 18446744073709551615, 2.0, 0.25, \"inf\"]");
    assert_string_equal(sample_json(sample_value("{'\x1b\n\"\xff': <c4 02 00ff>, [1]: <d4 05 00>}")),
                        "{\"\\u001b\\u000a\\\"�\": {\"bin\": \"00ff\"}, \"(not text)\": {\"ext\": 5}}");
}

TEST(json_can_hide_secrets)
{
    struct buffer *out = sample_buffer();
    json_add_value(out, sample_value("[2, ada, {password: a, new_password: b, token: c, more: d}]"), JSON_HIDE_SECRETS);
    assert_string_equal(buffer_text(out), "[2, \"ada\", {\"password\": \"(hidden)\", \"new_password\": \"(hidden)\", "
                                          "\"token\": \"(hidden)\", \"more\": \"d\"}]");
}
