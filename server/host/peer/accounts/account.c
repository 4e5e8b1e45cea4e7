#include "host/peer/accounts/account.h"

#include "host/peer/accounts/attempt.h"
#include "host/peer/accounts/token.h"
#include "store/scores.h"

void account_disconnect(struct peers *peers, int64_t account, const struct peer *spared, const char *why)
{
    for (struct peer *each = TAILQ_FIRST(&peers->all); each; each = TAILQ_NEXT(each, link))
        if (each->account == account && each != spared)
            peer_end(each, BYE_KICKED, why);
}

/* Whoever had the old password may hold a token or a connection, so those end with it. */
static bool store_new_password(struct peer *peer, struct account *account, struct refusal *refusal)
{
    struct store *store = peer->env->store;
    char token[TOKEN_SIZE];
    store_begin(store);
    store_account_set_password(store, account->id, account->password_hash);
    store_token_revoke_all(store, account->id);
    token_issue(store, account->id, token);
    if (store_commit(store) != STORE_OK)
        return refuse_for_store(refusal, peer->env);

    peer_log(peer, "password-changed", "by=owner");
    account_disconnect(peers_of(peer), account->id, peer, "Your password was changed. Log in again.");
    struct container fields = send_ok_open(peer, REQUEST_ACCOUNT);
    put_text(put_name(&fields, "token"), token);
    send_ok_close(peer, &fields);
    return true;
}

static bool change_password(struct peer *peer, const struct request *request, struct refusal *refusal)
{
    if (!request->account.password.data)
        return refuse(refusal, ERROR_DENIED, "Changing the password needs the present one.");
    struct attempt attempt = {REQUEST_ACCOUNT, .guess = request->account.password,
                              .chosen = request->account.new_password, .succeed = store_new_password};
    if (store_account_get(peer->env->store, peer->account, &attempt.account) != STORE_OK)
        return refuse_for_store(refusal, peer->env);
    return attempt_start(peer, &attempt, refusal);
}

static bool revoke_tokens(struct peer *peer, struct refusal *refusal)
{
    if (store_token_revoke_all(peer->env->store, peer->account) != STORE_OK)
        return refuse_for_store(refusal, peer->env);
    peer_log(peer, "tokens-revoked", "by=owner");
    send_ok(peer, REQUEST_ACCOUNT);
    return true;
}

bool account_declare(struct peer *peer, bool is_bot, struct refusal *refusal)
{
    struct store *store = peer->env->store;
    struct account account;
    if (store_account_get(store, peer->account, &account) != STORE_OK)
        return refuse_for_store(refusal, peer->env);
    unsigned preferences = (account.preferences & ~ACCOUNT_IS_BOT) | (is_bot ? ACCOUNT_IS_BOT : 0);
    if (preferences == account.preferences)
        return true;
    if (store_account_set_preferences(store, account.id, preferences) != STORE_OK)
        return refuse_for_store(refusal, peer->env);
    peer_log(peer, "declared", "bot=%s", is_bot ? "yes" : "no");
    return true;
}

bool serve_account(struct peer *peer, const struct request *request, struct refusal *refusal)
{
    if (request->account.is_bot.given) {
        if (request->account.new_password.data || request->account.revoke)
            return refuse(refusal, ERROR_INVALID, "An account request with bot does nothing else.");
        if (!account_declare(peer, request->account.is_bot.value, refusal))
            return false;
        send_ok(peer, REQUEST_ACCOUNT);
        return true;
    }
    if (peer->env->settings.auth == AUTH_NONE)
        return refuse(refusal, ERROR_DENIED, "This server has no passwords.");
    if (request->account.new_password.data)
        return change_password(peer, request, refusal);
    if (request->account.revoke)
        return revoke_tokens(peer, refusal);
    return refuse(refusal, ERROR_INVALID, "An account request needs new_password, revoke or bot.");
}
