/* Accounts and their login tokens. The store is given hashes, never a password or a token. */
#pragma once

#include "store/store.h"

enum { PASSWORD_HASH_SIZE = 128, TOKEN_HASH_SIZE = 32, MOST_TOKENS_AN_ACCOUNT = 16 };

struct account {
    int64_t id;
    char name[NAME_SIZE];                   /* In the letter case that it was registered in. */
    char password_hash[PASSWORD_HASH_SIZE]; /* Empty if there is no password. */
    unsigned options;                       /* The game's bits. */
    unsigned preferences;                   /* The host's bits. */
    int64_t created;
};

/* Sets `account->id`. STORE_TAKEN if the name is, in any letter case. Whoever used to have it loses it. */
enum store_result store_account_add(struct store *store, struct account *account);
/* By name in any letter case, or by id. */
enum store_result store_account_find(struct store *store, const char *name, struct account *out);
enum store_result store_account_get(struct store *store, int64_t account, struct account *out);

enum store_result store_account_set_password(struct store *store, int64_t account, const char *password_hash);
enum store_result store_account_set_options(struct store *store, int64_t account, unsigned options);
enum store_result store_account_set_preferences(struct store *store, int64_t account, unsigned preferences);

/* Beyond MOST_TOKENS_AN_ACCOUNT, the one that has gone longest unused is revoked. */
enum store_result store_token_add(struct store *store, int64_t account, const uint8_t hash[TOKEN_HASH_SIZE],
                                  int64_t now);
/* STORE_OK if the token is that account's. Notes its use when it can, but works on a full disk too. */
enum store_result store_token_check(struct store *store, int64_t account, const uint8_t hash[TOKEN_HASH_SIZE],
                                    int64_t now);
enum store_result store_token_revoke_all(struct store *store, int64_t account);
