#include <errno.h>
#include <sys/stat.h>

#include "common/file.h"
#include "tests/support/test.h"

static const char *file_of(const char *text)
{
    const char *path = test_format("%s/file", test_folder());
    test_write_file(path, text);
    return path;
}

TEST(reading_stops_one_byte_past_the_bound)
{
    struct buffer text = {0};
    assert_true(file_read(file_of("abc"), 3, &text));
    assert_true(file_read(file_of("defghi"), 3, &text));
    assert_string_equal(buffer_text(&text), "abcdefg");
    assert_false(file_read(test_folder(), 3, &text));
    assert_int_equal(errno, EISDIR);
    buffer_free(&text);
}

TEST(a_password_is_the_first_line_and_is_never_cut)
{
    char password[5];
    struct problem problem;
    assert_true(file_read_password(file_of("four\r\nmore"), password, sizeof password, &problem));
    assert_string_equal(password, "four");
    for (const char *const *wrong = (const char *const[]){"", "\nfour", "fives", "\xff", NULL}; *wrong; wrong++) {
        assert_false(file_read_password(file_of(*wrong), password, sizeof password, &problem));
        assert_contains(problem.text, "1 to 4 bytes of UTF-8");
    }
    assert_false(file_read_password(test_folder(), password, sizeof password, &problem));
    assert_contains(problem.text, strerror(EISDIR));
}

TEST(new_folders_are_their_owners_alone)
{
    const char *folder = test_format("%s/a/b", test_folder());
    struct stat status;
    assert_true(file_make_folders(folder));
    assert_true(file_make_folders(folder));
    assert_int_equal(stat(folder, &status), 0);
    assert_int_equal(status.st_mode & ACCESSPERMS, S_IRWXU);
    assert_false(file_make_folders(test_format("%s/below", file_of(""))));
    assert_int_equal(errno, ENOTDIR);
}

TEST(a_new_name_never_replaces_a_file)
{
    const char *draft = file_of("new"), *old = file_of("old"), *unused = test_format("%s.2", old);
    assert_false(file_give_new_name(draft, old));
    assert_int_equal(errno, EEXIST);
    assert_string_equal(test_read_file(old), "old");
    assert_true(file_give_new_name(draft, unused));
    assert_string_equal(test_read_file(unused), "new");
}

TEST(an_error_is_one_plain_line)
{
    const char *path = file_of("");
    FILE *file = fopen(path, "we");
    REQUIRE(file);
    file_print_error(file, "yendor", "a\033[2J\nb");
    fclose(file);
    assert_string_equal(test_read_file(path), "yendor: a\uFFFD[2J\uFFFDb\n");
}
