/* Tokens let a client come back without its password. The store has only their hashes. */
#pragma once

#include "store/accounts.h"

/* 32 random bytes in hex, and a NUL. */
enum { TOKEN_SIZE = 65 };

enum store_result token_issue(struct store *store, int64_t account, char token[TOKEN_SIZE]);
enum store_result token_check(struct store *store, int64_t account, struct bytes token);
