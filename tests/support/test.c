#include "tests/support/test.h"

#include <errno.h>
#include <ftw.h>
#include <signal.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/buffer.h"
#include "common/memory.h"
#include "common/text.h"

struct deferred {
    void (*release)(void *);
    void *thing;
    struct deferred *earlier;
};

static struct CMUnitTest *tests;
static size_t test_count;
static struct deferred *last_deferred;

void test_defer(void (*release)(void *), void *thing)
{
    struct deferred *deferred = memory_alloc(sizeof *deferred);
    *deferred = (struct deferred){release, thing, last_deferred};
    last_deferred = deferred;
}

static int release_deferred(void **state)
{
    (void)state;
    while (last_deferred) {
        struct deferred deferred = *last_deferred;
        free(last_deferred);
        last_deferred = deferred.earlier;
        deferred.release(deferred.thing);
    }
    return 0;
}

void test_add(const char *name, CMUnitTestFunction function)
{
    tests = memory_grow(tests, test_count, sizeof *tests);
    tests[test_count++] = (struct CMUnitTest){.name = name, .test_func = function, .teardown_func = release_deferred};
}

void test_fail(const char *file, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    _fail(file, line);
    abort();
}

void test_contains(const char *file, int line, const char *text, const char *part, bool wanted)
{
    if ((text && strstr(text, part)) != wanted)
        test_fail(file, line, "%s \"%s\" in:\n%s", wanted ? "expected" : "did not expect", part, text ? text : "NULL");
}

int test_rounds(int usual)
{
    const char *given = getenv("YENDOR_ROUNDS_PERCENT");
    uint64_t percent = 100;
    REQUIRE(!given || text_to_number(given, 100 * 1000, &percent));
    return (int)((usual * percent + 99) / 100);
}

char *test_format(const char *format, ...)
{
    struct buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    test_defer(free, text.data);
    return text.data;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    return remove(path);
}

static void remove_folder(void *path)
{
    nftw(path, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

const char *test_folder(void)
{
    /* Not under $TMPDIR, which may be too long for the path of a Unix socket. */
    char *path = test_format("/tmp/yendor-test-XXXXXX");
    if (!mkdtemp(path))
        FAIL("%s: %s", path, strerror(errno));
    test_defer(remove_folder, path);
    return path;
}

char *test_read_file(const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        FAIL("%s: %s", path, strerror(errno));
    struct buffer text = {0};
    char block[4096];
    for (size_t count; (count = fread(block, 1, sizeof block, file)) > 0;)
        buffer_add(&text, block, count);
    fclose(file);
    char *whole = buffer_take_text(&text);
    test_defer(free, whole);
    return whole;
}

void test_write_file(const char *path, const char *text)
{
    FILE *file = fopen(path, "wb");
    if (!file || fputs(text, file) == EOF || fclose(file) != 0)
        FAIL("%s: %s", path, strerror(errno));
}

/* Weak, so that a tool with a main() of its own can use the tests' helpers. */
__attribute__((weak)) int main(int argc, char **argv)
{
    if (sodium_init() < 0)
        return 1;
    signal(SIGPIPE, SIG_IGN);
    setenv("LD_PRELOAD", YENDOR_BINARY_DIR "/tests/libdice.so", true);
    setenv("ASAN_OPTIONS", "verify_asan_link_order=0", true);
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    int failures = _cmocka_run_group_tests(program_invocation_short_name, tests, test_count, NULL, NULL);
    free(tests);
    return failures > 0;
}
