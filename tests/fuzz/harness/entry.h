/* What libFuzzer calls, by the names that it gives them. */
#pragma once

#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most_size, unsigned seed);

/* Its own mutation of bytes, in place. Returns the new size. */
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most_size);
