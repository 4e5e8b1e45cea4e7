/* cmocka, with what it needs included first, and the few things that every test file uses. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define CMOCKA_DISABLE_DEPRECATION_WARNINGS
#include <cmocka.h>

/* Defines a test and adds it to the program, whose main() runs them in order; an argument picks some by pattern. */
#define TEST(name)                                                                                                     \
    static void name(void **state);                                                                                    \
    __attribute__((constructor)) static void add_##name(void)                                                          \
    {                                                                                                                  \
        test_add(#name, name);                                                                                         \
    }                                                                                                                  \
    static void name(void **state __attribute__((unused)))

void test_add(const char *name, CMUnitTestFunction function);

/* Calls `release(thing)` when the running test ends, however it ends; the last deferred goes first. */
void test_defer(void (*release)(void *), void *thing);

/* Fails the test. Unlike cmocka's own, the compiler and the analyzer know that it does not return. */
_Noreturn void test_fail(const char *file, int line, const char *format, ...) __attribute__((format(printf, 3, 4)));
#define FAIL(...) test_fail(__FILE__, __LINE__, __VA_ARGS__)
#define REQUIRE(condition) ((condition) ? (void)0 : FAIL("%s", #condition))

void test_contains(const char *file, int line, const char *text, const char *part, bool wanted);
#define assert_contains(text, part) test_contains(__FILE__, __LINE__, text, part, true)
#define assert_lacks(text, part) test_contains(__FILE__, __LINE__, text, part, false)

/* How many games, seeds or kills a random test should try: `usual`, scaled by YENDOR_ROUNDS_PERCENT. */
int test_rounds(int usual);

/* Formats a string that lasts until the test ends. */
char *test_format(const char *format, ...) __attribute__((format(printf, 1, 2), returns_nonnull));

/* Makes an empty folder that is removed, with all in it, when the test ends. */
const char *test_folder(void);

/* The text lasts until the test ends. */
char *test_read_file(const char *path);
void test_write_file(const char *path, const char *text);
