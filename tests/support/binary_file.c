#include "tests/support/binary_file.h"

#include <stdio.h>
#include <sys/stat.h>

#include "tests/support/test.h"

void test_write_bytes(const char *path, struct bytes bytes)
{
    FILE *file = fopen(path, "wb");
    REQUIRE(file && fwrite(bytes.data, 1, bytes.size, file) == bytes.size && fclose(file) == 0);
}

struct bytes test_read_bytes(const char *path)
{
    struct stat status;
    REQUIRE(stat(path, &status) == 0);
    return (struct bytes){test_read_file(path), (size_t)status.st_size};
}
