/* Whole files that need not be text. Both fail the test if they cannot. */
#pragma once

#include "common/buffer.h"

/* The bytes last until the test ends. */
struct bytes test_read_bytes(const char *path);
void test_write_bytes(const char *path, struct bytes bytes);
