#include "host/accounts/password.h"

#include "host/accounts/attempt.h"
#include "host/accounts/token.h"
#include "host/host.h"

void account_disconnect(struct host *host, int64_t account, const struct connection *spared, const char *why)
{
    for (struct connection *each = TAILQ_FIRST(&host->connections.all); each; each = TAILQ_NEXT(each, link))
        if (each->account == account && each != spared)
            connection_end(each, BYE_KICKED, why);
}

/* Whoever had the old password may hold a token or a connection, so those end with it. */
static bool store_new_password(struct connection *connection, struct account *account, struct refusal *refusal)
{
    struct store *store = connection->host->store;
    char token[TOKEN_SIZE];
    store_begin(store);
    store_account_set_password(store, account->id, account->password_hash);
    store_token_revoke_all(store, account->id);
    token_issue(store, account->id, token);
    if (store_commit(store) != STORE_OK)
        return refuse_for_store(refusal, connection->host);

    connection_log(connection, "password-changed", "by=owner");
    account_disconnect(connection->host, account->id, connection, "Your password was changed. Log in again.");
    struct container fields = send_ok_open(connection, REQUEST_ACCOUNT);
    put_text(put_name(&fields, "token"), token);
    send_ok_close(connection, &fields);
    return true;
}

static bool change_password(struct connection *connection, const struct request *request, struct refusal *refusal)
{
    if (!request->account.password.data)
        return refuse(refusal, ERROR_DENIED, "Changing the password needs the present one.");
    struct attempt attempt = {REQUEST_ACCOUNT, .guess = request->account.password,
                              .chosen = request->account.new_password, .succeed = store_new_password};
    if (store_account_get(connection->host->store, connection->account, &attempt.account) != STORE_OK)
        return refuse_for_store(refusal, connection->host);
    return attempt_start(connection, &attempt, refusal);
}

static bool revoke_tokens(struct connection *connection, struct refusal *refusal)
{
    if (store_token_revoke_all(connection->host->store, connection->account) != STORE_OK)
        return refuse_for_store(refusal, connection->host);
    connection_log(connection, "tokens-revoked", "by=owner");
    send_ok(connection, REQUEST_ACCOUNT);
    return true;
}

bool serve_account(struct connection *connection, const struct request *request, struct refusal *refusal)
{
    if (connection->host->settings.auth == AUTH_NONE)
        return refuse(refusal, ERROR_DENIED, "This server has no passwords.");
    if (request->account.new_password.data)
        return change_password(connection, request, refusal);
    if (request->account.revoke)
        return revoke_tokens(connection, refusal);
    return refuse(refusal, ERROR_INVALID, "An account request needs new_password or revoke.");
}
