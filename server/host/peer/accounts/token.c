#include "host/peer/accounts/token.h"

#include <sodium.h>

#include "host/env/clock.h"

/* A token is too random to guess, so a fast hash is enough. */
static void hash_token(struct bytes token, uint8_t hash[TOKEN_HASH_SIZE])
{
    crypto_generichash(hash, TOKEN_HASH_SIZE, (const uint8_t *)token.data, token.size, NULL, 0);
}

enum store_result token_issue(struct store *store, int64_t account, char token[TOKEN_SIZE])
{
    uint8_t random[TOKEN_SIZE / 2], hash[TOKEN_HASH_SIZE];
    randombytes_buf(random, sizeof random);
    sodium_bin2hex(token, TOKEN_SIZE, random, sizeof random);
    hash_token(bytes_of(token), hash);
    return store_token_add(store, account, hash, clock_now());
}

enum store_result token_check(struct store *store, int64_t account, struct bytes token)
{
    uint8_t hash[TOKEN_HASH_SIZE];
    hash_token(token, hash);
    return store_token_check(store, account, hash, clock_now());
}
