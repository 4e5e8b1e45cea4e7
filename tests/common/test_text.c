#include "tests/support/test.h"

#include "common/memory.h"
#include "common/text.h"
#include "common/utf8.h"

TEST(every_code_point_survives_encoding)
{
    for (uint32_t code_point = 0; code_point <= CODE_POINT_MAX; code_point++) {
        char encoded[UTF8_MAX_BYTES];
        struct bytes text = {encoded, utf8_encode(code_point, encoded)};
        bool surrogate = code_point >= 0xd800 && code_point <= 0xdfff;
        assert_int_equal(utf8_take(&text), surrogate ? UTF8_INVALID : (int32_t)code_point);
    }
}

TEST(malformed_utf8_is_invalid)
{
    const char *bad[] = {"\x80", "\xc0\xaf", "\xe0\x80\xaf", "\xf4\x90\x80\x80", "\xe2\x95", "\xc3(", "\xff"};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_false(utf8_is_valid(bytes_of(bad[i])));
}

TEST(control_characters_are_replaced)
{
    struct buffer out = {0};
    text_add_plain(&out, bytes_of("a\x1b[2J\xc2\x9b\xff日本"));
    assert_string_equal(buffer_text(&out), "a�[2J��日本");
    buffer_free(&out);
}

TEST(json_strings_are_escaped)
{
    struct buffer out = {0};
    text_add_json(&out, bytes_of("\"\\\n\x1b·"));
    assert_string_equal(buffer_text(&out), "\"\\\"\\\\\\u000a\\u001b·\"");
    buffer_free(&out);
}

TEST(text_is_cut_between_characters)
{
    char out[6];
    text_copy(out, sizeof out, bytes_of("日本語"));
    assert_string_equal(out, "日");
    text_format(out, sizeof out, "ab%s", "日本");
    assert_string_equal(out, "ab日");
}

TEST(names_follow_the_rule)
{
    assert_true(text_is_name(bytes_of("Ada_9-x")));
    assert_true(text_is_name(bytes_of("abcdefghijklmnopqrst")));
    const char *bad[] = {"", "9lives", "_a", "a b", "abcdefghijklmnopqrstu", "é"};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_false(text_is_name(bytes_of(bad[i])));
}

TEST(numbers_are_digits_within_bounds)
{
    uint64_t number = 0;
    assert_true(text_to_number("18446744073709551615", UINT64_MAX, &number));
    assert_true(number == UINT64_MAX);
    const char *bad[] = {"18446744073709551616", "", "-1", " 1", "1x"};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_false(text_to_number(bad[i], UINT64_MAX, &number));
    assert_false(text_to_number("27", 26, &number));
}

TEST(distance_counts_edits_whatever_the_case)
{
    assert_int_equal(text_distance("Wizard", "wizard"), 0);
    assert_int_equal(text_distance("kitten", "sitting"), 3);
    assert_int_equal(text_distance("", "abc"), 3);
}
