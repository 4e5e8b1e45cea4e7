#include "host/peer/accounts/login.h"

#include "host/net/admission.h"
#include "host/net/limits.h"
#include "host/peer/accounts/attempt.h"
#include "host/peer/accounts/token.h"

/* `token` is NULL if there is none to give. */
static bool admit(struct peer *peer, const struct account *account, const char *token, const char *way)
{
    peer->account = account->id;
    text_copy(peer->name, sizeof peer->name, bytes_of(account->name));
    peer->env->metrics.logins++;
    peer_log(peer, "login", "by=%s", way);

    struct container fields = send_ok_open(peer, REQUEST_LOGIN);
    put_text(put_name(&fields, "name"), account->name);
    if (token)
        put_text(put_name(&fields, "token"), token);
    send_ok_close(peer, &fields);
    if (peer->view && peer->view->logged_in)
        peer->view->logged_in(peer);
    return true;
}

/* A full disk costs the token, not the login. */
static bool admit_with_new_token(struct peer *peer, const struct account *account, const char *way)
{
    char token[TOKEN_SIZE];
    bool is_stored = token_issue(peer->env->store, account->id, token) == STORE_OK;
    return admit(peer, account, is_stored ? token : NULL, way);
}

static bool admit_by_password(struct peer *peer, struct account *account, struct refusal *refusal)
{
    (void)refusal;
    return admit_with_new_token(peer, account, "password");
}

static bool admit_by_token(struct peer *peer, const struct account *account, struct bytes token,
                           struct refusal *refusal)
{
    enum store_result result = token_check(peer->env->store, account->id, token);
    if (result == STORE_NOT_FOUND)
        return refuse(refusal, ERROR_DENIED, "That token is not good for %s. Log in with the password.", account->name);
    if (result != STORE_OK)
        return refuse_for_store(refusal, peer->env);
    char same[TOKEN_SIZE];
    text_copy(same, sizeof same, token);
    return admit(peer, account, same, "token");
}

static bool refuse_taken(const struct account *account, struct refusal *refusal)
{
    return refuse(refusal, ERROR_DENIED, "The name %s is taken.", account->name);
}

static bool add_account(struct env *env, struct account *account, struct refusal *refusal)
{
    account->created = clock_now();
    enum store_result result = store_account_add(env->store, account);
    if (result == STORE_TAKEN)
        return refuse_taken(account, refusal);
    return result == STORE_OK || refuse_for_store(refusal, env);
}

static bool may_register(struct peer *peer, struct refusal *refusal)
{
    if (!peer->env->settings.registration)
        return refuse(refusal, ERROR_DENIED, "Registration is closed on this server. Ask its host for an account.");
    return limit_take(&peer->connection, LIMIT_REGISTRATIONS, refusal);
}

static bool admit_by_name(struct peer *peer, struct account *account, struct refusal *refusal)
{
    if (!account->id && !(may_register(peer, refusal) && add_account(peer->env, account, refusal)))
        return false;
    return admit(peer, account, NULL, "name");
}

static bool admit_newcomer(struct peer *peer, struct account *account, struct refusal *refusal)
{
    return add_account(peer->env, account, refusal) && admit_with_new_token(peer, account, "registering");
}

/* Here and below, an account with no id does not exist yet. */
static bool start_registering(struct peer *peer, const struct account *account, struct bytes password,
                              struct refusal *refusal)
{
    if (account->id)
        return refuse_taken(account, refusal);
    if (!password.data)
        return refuse(refusal, ERROR_INVALID, "Registering needs a password.");
    struct attempt attempt = {REQUEST_LOGIN, *account, .chosen = password, .succeed = admit_newcomer};
    return may_register(peer, refusal) && attempt_start(peer, &attempt, refusal);
}

static bool check_secret(struct peer *peer, const struct account *account, const struct request *request,
                         struct refusal *refusal)
{
    if (!account->id)
        return refuse(refusal, ERROR_NOT_FOUND, "Nobody here is called %s yet.", account->name);
    if (request->login.password.data) {
        struct attempt attempt = {REQUEST_LOGIN, *account, .guess = request->login.password,
                                  .succeed = admit_by_password};
        return attempt_start(peer, &attempt, refusal);
    }
    if (request->login.token.data)
        return admit_by_token(peer, account, request->login.token, refusal);
    return refuse(refusal, ERROR_DENIED, "Logging in as %s needs the password.", account->name);
}

bool serve_login(struct peer *peer, const struct request *request, struct refusal *refusal)
{
    struct env *env = peer->env;
    if (peer->account)
        return refuse(refusal, ERROR_STATE, "You are logged in already, as %s.", peer->name);

    struct account account, newcomer = {0};
    text_copy(newcomer.name, sizeof newcomer.name, request->login.name);
    if (!admission_allows_name(env, newcomer.name, refusal))
        return false;
    enum store_result found = store_account_find(env->store, newcomer.name, &account);
    if (found == STORE_NOT_FOUND)
        account = newcomer;
    else if (found != STORE_OK)
        return refuse_for_store(refusal, env);

    if (env->settings.auth == AUTH_NONE)
        return admit_by_name(peer, &account, refusal);
    if (request->login.is_new)
        return start_registering(peer, &account, request->login.password, refusal);
    return check_secret(peer, &account, request, refusal);
}
