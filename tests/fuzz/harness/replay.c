/* Takes libFuzzer's place, to make a target an ordinary test. */
#include <errno.h>
#include <glob.h>
#include <stdlib.h>

#include "common/memory.h"
#include "tests/fuzz/harness/target.h"
#include "tests/support/binary_file.h"

static int seed_count;

/* From a block of just that size, so that a sanitizer sees a read past the end. */
static bool try_copy(struct bytes input)
{
    char *copy = memory_alloc(input.size);
    test_defer(free, copy);
    memcpy(copy, input.data, input.size);
    return target_try((struct bytes){copy, input.size});
}

static void try_seed(struct bytes seed)
{
    seed_count++;
    if (!try_copy(seed))
        FAIL("seed %d is refused", seed_count);
    try_copy((struct bytes){seed.data, seed.size / 2});
}

TEST(seeds_are_taken_and_their_halves_do_no_harm)
{
    target_sow(try_seed);
    assert_true(seed_count > 0);
}

TEST(inputs_that_once_found_a_fault_do_no_harm)
{
    const char *target = program_invocation_short_name + strlen("fuzz_");
    glob_t found;
    int status = glob(test_format(YENDOR_SOURCE_DIR "/tests/fuzz/found/%s-*", target), 0, NULL, &found);
    REQUIRE(status == 0 || status == GLOB_NOMATCH);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        print_message("%s\n", found.gl_pathv[i]);
        try_copy(test_read_bytes(found.gl_pathv[i]));
    }
    globfree(&found);
}
