#include "client/terminal/keyboard.h"
#include "common/memory.h"
#include "tests/support/test.h"

/* However the bytes are split, they give the keys of this script and nothing more. */
static void assert_keys(const char *bytes, const char *script)
{
    size_t size = strlen(bytes);
    for (size_t split = 0; split < size; split++) {
        struct keyboard keyboard = {0};
        struct bytes expected = bytes_of(script), pieces[] = {{bytes, split}, {bytes + split, size - split}};
        for (size_t i = 0; i < COUNT_OF(pieces); i++) {
            keyboard_feed(&keyboard, pieces[i]);
            for (struct chord got, wanted; keyboard_next(&keyboard, &got);)
                if (!chord_take(&expected, &wanted) || !chord_equal(got, wanted))
                    FAIL("for %s, split at %zu, came U+%04X with mods %d", script, split, got.key, got.mods);
        }
        assert_int_equal(expected.size, 0);
        assert_int_equal(keyboard_patience_milliseconds(&keyboard), 0);
        keyboard_free(&keyboard);
    }
}

TEST(characters_and_controls)
{
    assert_keys("hH>é日\r\n\t\177\010\004", "hH>é日<enter><enter><tab><backspace><ctrl-h><ctrl-d>");
    assert_keys("\033h\033\003", "<escape>h<escape><ctrl-c>");
    assert_keys("a\377\200\303b", "ab");
}

TEST(every_terminals_movement_keys)
{
    assert_keys("\033[A\033[B\033[C\033[D\033OA\033OB\033OC\033OD", "<up><down><right><left><up><down><right><left>");
    assert_keys("\033[H\033OH\033[1~\033[7~", "<home><home><home><home>");
    assert_keys("\033[F\033OF\033[4~\033[8~", "<end><end><end><end>");
    assert_keys("\033[5~\033[6~\033[3~\033[E\033OE\033[G", "<pageup><pagedown><delete><center><center><center>");
    assert_keys("\033Ow\033Ox\033Oy\033Ot\033Ou\033Ov\033Oq\033Or\033Os\033OM",
                "<home><up><pageup><left><center><right><end><down><pagedown><enter>");
}

TEST(modifiers)
{
    assert_keys("\033[1;2A\033[1;5C\033[1;3D\033[5;2~\033O2t\033[Z",
                "<shift-up><ctrl-right><alt-left><shift-pageup><shift-left><shift-tab>");
    assert_keys("\033[a\033Oc\033[7$\033[6^", "<shift-up><ctrl-right><shift-home><ctrl-pagedown>");
}

TEST(clicks_in_the_new_form_and_the_old)
{
    assert_keys("\033[<0;1;1M\033[<0;1;1m\033[<18;300;40M\033[M +%\033[M#+%",
                "<click-0,0><inspect-299,39><click-10,4>");
    assert_keys("a\033[<1;5;5M\033[<32;5;5M\033[<0;0;0M\033[<0;65537;1M\033[<0Mb", "ab");
}

TEST(an_unknown_sequence_is_dropped_whole)
{
    static const char *const unknown[] = {
        "\033OP",         "\033[15~",          "\033[24;5~",        "\033[[A",
        "\033[I",         "\033[200~",         "\033[?1;2c",        "\033[12;40R",
        "\033[<0;10;20m", "\033[M#hj",         "\033[?2026;2$y",    "\033[99999999999999999999A",
        "\033[104;5u",    "\033]11;rgb:1\007", "\033P>|term\033\\", "\033_Gi=1;OK\033\\",
    };
    for (size_t i = 0; i < COUNT_OF(unknown); i++)
        assert_keys(test_format("a%sb", unknown[i]), "ab");
}

TEST(escape_alone_is_a_key_but_half_a_sequence_is_none)
{
    struct keyboard keyboard = {0};
    struct chord key;
    keyboard_feed(&keyboard, bytes_of("\033"));
    assert_false(keyboard_next(&keyboard, &key));
    assert_in_range(keyboard_patience_milliseconds(&keyboard), 1, 50);
    assert_true(keyboard_give_up(&keyboard, &key) && chord_is(key, CHORD_ESCAPE));

    keyboard_feed(&keyboard, bytes_of("\033[1;"));
    assert_false(keyboard_next(&keyboard, &key) || keyboard_give_up(&keyboard, &key) || keyboard_next(&keyboard, &key));
    keyboard_free(&keyboard);
}

TEST(escape_and_a_key_that_arrive_together_are_both_pressed)
{
    for (int key = ' '; key <= '~'; key++)
        if (key != '[' && key != 'O')
            assert_keys(test_format("\033%cah", key), test_format("<escape>%cah", key));
    assert_keys("\033é\033\033[A", "<escape>é<escape><up>");

    for (const char *opener = "P]_[O"; *opener; opener++) {
        struct keyboard keyboard = {0};
        struct chord key;
        keyboard_feed(&keyboard, bytes_of(test_format("\033%c", *opener)));
        assert_false(keyboard_next(&keyboard, &key));
        assert_true(keyboard_give_up(&keyboard, &key) && chord_is(key, CHORD_ESCAPE));
        assert_true(keyboard_next(&keyboard, &key) && chord_is(key, (uint32_t)*opener));
        keyboard_free(&keyboard);
    }
}
