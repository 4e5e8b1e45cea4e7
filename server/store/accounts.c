#include "store/accounts.h"

#include "store/internal/query.h"

/* Without those that store_account_delete has renamed. */
#define SELECT_ACCOUNTS "SELECT id, name, password_hash, options, preferences, created FROM accounts WHERE " NOT_DELETED

static enum store_result read_account(struct query query, struct account *out)
{
    if (query_next(&query)) {
        out->id = query_take_number(&query);
        query_take_text(&query, out->name, sizeof out->name);
        query_take_text(&query, out->password_hash, sizeof out->password_hash);
        out->options = (unsigned)query_take_number(&query);
        out->preferences = (unsigned)query_take_number(&query);
        out->created = query_take_number(&query);
    }
    return query_close_found(&query);
}

enum store_result store_account_add(struct store *store, struct account *account)
{
    store_begin(store);
    enum store_result result = query_run(
        store, "INSERT INTO accounts (name, password_hash, options, preferences, created) VALUES (?, ?, ?, ?, ?)",
        WITH(sql_text(account->name), sql_text(account->password_hash), sql_number(account->options),
             sql_number(account->preferences), sql_number(account->created)));
    if (result == STORE_OK)
        query_run(store, "DELETE FROM former_names WHERE name = ?", WITH(sql_text(account->name)));
    result = query_commit(store, result);
    account->id = result == STORE_OK ? sqlite3_last_insert_rowid(store->database) : 0;
    return result;
}

enum store_result store_account_find(struct store *store, const char *name, struct account *out)
{
    return read_account(query_open(store, SELECT_ACCOUNTS " AND name = ?", WITH(sql_text(name))), out);
}

enum store_result store_account_get(struct store *store, int64_t account, struct account *out)
{
    return read_account(query_open(store, SELECT_ACCOUNTS " AND id = ?", WITH(sql_number(account))), out);
}

enum store_result store_account_set_password(struct store *store, int64_t account, const char *password_hash)
{
    return query_change(store, "UPDATE accounts SET password_hash = ? WHERE id = ?",
                        WITH(sql_text(password_hash), sql_number(account)));
}

enum store_result store_account_set_options(struct store *store, int64_t account, unsigned options)
{
    return query_change(store, "UPDATE accounts SET options = ? WHERE id = ?",
                        WITH(sql_number(options), sql_number(account)));
}

enum store_result store_account_set_preferences(struct store *store, int64_t account, unsigned preferences)
{
    return query_change(store, "UPDATE accounts SET preferences = ? WHERE id = ?",
                        WITH(sql_number(preferences), sql_number(account)));
}

enum store_result store_token_add(struct store *store, int64_t account, const uint8_t hash[TOKEN_HASH_SIZE],
                                  int64_t now)
{
    store_begin(store);
    query_run(store,
              "DELETE FROM tokens WHERE account = ?1 AND hash NOT IN"
              " (SELECT hash FROM tokens WHERE account = ?1 ORDER BY used DESC LIMIT ?2)",
              WITH(sql_number(account), sql_number(MOST_TOKENS_AN_ACCOUNT - 1)));
    return query_commit(store, query_run(store, "REPLACE INTO tokens (account, hash, used) VALUES (?, ?, ?)",
                                         WITH(sql_number(account), sql_blob(hash, TOKEN_HASH_SIZE), sql_number(now))));
}

enum store_result store_token_check(struct store *store, int64_t account, const uint8_t hash[TOKEN_HASH_SIZE],
                                    int64_t now)
{
    int64_t used;
    enum store_result result = query_number(store, "SELECT used FROM tokens WHERE account = ? AND hash = ?",
                                            WITH(sql_number(account), sql_blob(hash, TOKEN_HASH_SIZE)), &used);
    if (result == STORE_OK && now > used)
        query_run(store, "UPDATE tokens SET used = ? WHERE account = ? AND hash = ?",
                  WITH(sql_number(now), sql_number(account), sql_blob(hash, TOKEN_HASH_SIZE)));
    return result;
}

enum store_result store_token_revoke_all(struct store *store, int64_t account)
{
    return query_run(store, "DELETE FROM tokens WHERE account = ?", WITH(sql_number(account)));
}
