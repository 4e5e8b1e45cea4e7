#include "tests/fuzz/harness/entry.h"

#include <signal.h>
#include <sodium.h>
#include <stdlib.h>

#include "tests/fuzz/harness/target.h"
#include "tests/support/binary_file.h"

static void write_seed(struct bytes seed)
{
    static int count;
    test_write_bytes(test_format("%s/seed-%d", getenv("YENDOR_SEED_FOLDER"), ++count), seed);
}

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    (void)argc, (void)argv;
    /* So that a failed check prints its stack. */
    setenv("CMOCKA_TEST_ABORT", "1", true);
    signal(SIGPIPE, SIG_IGN);
    REQUIRE(sodium_init() >= 0);
    if (getenv("YENDOR_SEED_FOLDER"))
        target_sow(write_seed);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    target_try((struct bytes){(const char *)data, size});
    return 0;
}
