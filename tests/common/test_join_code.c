/* The codes of parties and invitations, as people pass them on. */
#include "common/join_code.h"
#include "common/memory.h"
#include "tests/support/test.h"

TEST(a_code_is_read_however_it_is_typed)
{
    static const char *const ways[] = {
        "K7QM-2XHD-9RTW",
        "k7qm2xhd9rtw",
        "  k7qm 2XHD 9rtw\r\n",
        "\ufeff\"K7QM\u20132XHD\u00a09RTW\".",
        "https://example.org:8080/party/K7QM-2XHD-9RTW",
        "example.org/party/k7qm-2xhd-9rtw/?from=chat#top ",
        "https://club.example/join#K7QM-2XHD-9RTW",
    };
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        char code[JOIN_CODE_SIZE];
        assert_true(join_code_read(bytes_of(ways[i]), code));
        assert_string_equal(code, JOIN_CODE_EXAMPLE);
    }
}

TEST(other_text_is_no_code)
{
    static const char *const texts[] = {
        "", "/", "K7QM-2XHD-9RT", "K7QM-2XHD-9RTWW", "K7QM-2XHD-9RT0", "example.org:74"};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        assert_false(join_code_read(bytes_of(texts[i]), (char[JOIN_CODE_SIZE]){0}));
}

TEST(new_codes_differ_and_read_as_themselves)
{
    char first[JOIN_CODE_SIZE], second[JOIN_CODE_SIZE], read[JOIN_CODE_SIZE];
    join_code_make(first);
    join_code_make(second);
    assert_string_not_equal(first, second);
    assert_true(join_code_read(bytes_of(first), read));
    assert_string_equal(read, first);
}

TEST(a_code_is_found_in_a_sentence)
{
    assert_true(join_code_is_in(bytes_of("tell Eve it is k7qm 2xhd 9rtw!"), JOIN_CODE_EXAMPLE));
    assert_false(join_code_is_in(bytes_of("it starts with K7QM"), JOIN_CODE_EXAMPLE));
}
