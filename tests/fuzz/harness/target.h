/* A fuzz target is one file that defines these two. It checks with REQUIRE and FAIL, as any test does. */
#pragma once

#include "common/buffer.h"
#include "tests/support/test.h"

/* Returns whether the product took the input for a good one, as it must each seed: so seeds cannot go stale unseen.
 * It frees what it makes, since nothing deferred is released between a fuzzer's inputs. */
bool target_try(struct bytes input);

typedef void seed_taker(struct bytes seed);
/* Makes the inputs that a fuzzer starts from. */
void target_sow(seed_taker *take);
