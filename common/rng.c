#include "common/rng.h"

#include <assert.h>
#include <sodium.h>
#include <string.h>

#include "common/byte_order.h"

struct rng rng_stream(uint64_t seed, const char *name, uint64_t number)
{
    const uint64_t key[] = {little_endian_64(seed), little_endian_64(number)};
    struct rng rng = {0};
    crypto_shorthash_siphashx24(rng.key, (const uint8_t *)name, strlen(name), (const uint8_t *)key);
    return rng;
}

uint64_t rng_next(struct rng *rng)
{
    uint64_t counter = little_endian_64(rng->counter++);
    uint64_t hash;
    crypto_shorthash_siphash24((uint8_t *)&hash, (const uint8_t *)&counter, sizeof counter, rng->key);
    return little_endian_64(hash);
}

int rng_below(struct rng *rng, int bound)
{
    assert(bound > 0);
    /* With 64 bits against at most 31, the remainder's bias is below one in 8 billion. */
    return (int)(rng_next(rng) % (uint64_t)bound);
}

int rng_between(struct rng *rng, int low, int high)
{
    return low + rng_below(rng, high - low + 1);
}

bool rng_percent(struct rng *rng, int chance)
{
    return chance >= 100 || (chance > 0 && rng_below(rng, 100) < chance);
}

int rng_roll(struct rng *rng, int dice, int sides)
{
    int sum = 0;
    for (int i = 0; i < dice; i++)
        sum += rng_between(rng, 1, sides);
    return sum;
}
