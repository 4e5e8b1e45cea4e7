#include "tests/support/test.h"

#include "common/chord.h"
#include "common/memory.h"

TEST(a_script_names_keys_in_angle_brackets)
{
    const struct chord expected[] = {
        {'j', 0},
        {CHORD_ENTER, 0},
        {'d', MOD_CTRL},
        {CHORD_UP, MOD_SHIFT | MOD_ALT},
        {'<', 0},
        {'s', 0},
        {'>', 0},
        {'<', 0},
        {0xe9, 0},
        {CHORD_ESCAPE, 0},
        {'h', MOD_CTRL},
        {CHORD_CLICK, .x = 12, .y = 5},
        {CHORD_INSPECT, .x = 1023},
    };
    struct bytes script = bytes_of("j<enter><ctrl-d><shift-alt-up><s><lt>é\x1b\b<click-12,5><inspect-1023,0>");
    struct chord chord;
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_true(chord_take(&script, &chord));
        assert_true(chord_equal(chord, expected[i]));
    }
    assert_false(chord_take(&script, &chord));
}

TEST(a_script_stops_at_a_bad_byte)
{
    struct bytes script = bytes_of("\xff");
    struct chord chord;
    assert_false(chord_take(&script, &chord));
    assert_int_equal(script.size, 1);
}

TEST(every_named_key_parses_from_its_name)
{
    for (uint32_t key = CHORD_UP; key < CHORD_KEY_LIMIT; key++) {
        char name[CHORD_TEXT_SIZE];
        uint32_t parsed = 0;
        chord_key_format(key, name);
        assert_true(chord_key_parse(bytes_of(name), &parsed));
        assert_int_equal(parsed, key);
    }
}
