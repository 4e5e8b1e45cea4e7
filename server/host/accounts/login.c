#include "host/accounts/login.h"

#include "host/accounts/attempt.h"
#include "host/accounts/token.h"
#include "host/clock.h"
#include "host/host.h"

/* `token` is NULL if there is none to give. */
static bool admit(struct connection *connection, const struct account *account, const char *token, const char *way)
{
    connection->account = account->id;
    text_copy(connection->name, sizeof connection->name, bytes_of(account->name));
    connection->host->metrics.logins++;
    connection_log(connection, "login", "by=%s", way);

    struct container fields = send_ok_open(connection, REQUEST_LOGIN);
    put_text(put_name(&fields, "name"), account->name);
    if (token)
        put_text(put_name(&fields, "token"), token);
    send_ok_close(connection, &fields);
    if (connection->activity && connection->activity->logged_in)
        connection->activity->logged_in(connection);
    return true;
}

/* A full disk costs the token, not the login. */
static bool admit_with_new_token(struct connection *connection, const struct account *account, const char *way)
{
    char token[TOKEN_SIZE];
    bool is_stored = token_issue(connection->host->store, account->id, token) == STORE_OK;
    return admit(connection, account, is_stored ? token : NULL, way);
}

static bool admit_by_password(struct connection *connection, struct account *account, struct refusal *refusal)
{
    (void)refusal;
    return admit_with_new_token(connection, account, "password");
}

static bool admit_by_token(struct connection *connection, const struct account *account, struct bytes token,
                           struct refusal *refusal)
{
    enum store_result result = token_check(connection->host->store, account->id, token);
    if (result == STORE_NOT_FOUND)
        return refuse(refusal, ERROR_DENIED, "That token is not good for %s. Log in with the password.", account->name);
    if (result != STORE_OK)
        return refuse_for_store(refusal, connection->host);
    char same[TOKEN_SIZE];
    text_copy(same, sizeof same, token);
    return admit(connection, account, same, "token");
}

static bool refuse_taken(const struct account *account, struct refusal *refusal)
{
    return refuse(refusal, ERROR_DENIED, "The name %s is taken.", account->name);
}

static bool add_account(struct host *host, struct account *account, struct refusal *refusal)
{
    account->created = clock_now();
    enum store_result result = store_account_add(host->store, account);
    if (result == STORE_TAKEN)
        return refuse_taken(account, refusal);
    return result == STORE_OK || refuse_for_store(refusal, host);
}

static bool may_register(struct connection *connection, struct refusal *refusal)
{
    if (!connection->host->settings.registration)
        return refuse(refusal, ERROR_DENIED, "Registration is closed on this server. Ask its host for an account.");
    return limit_take(connection, LIMIT_REGISTRATIONS, refusal);
}

static bool admit_by_name(struct connection *connection, struct account *account, struct refusal *refusal)
{
    if (!account->id && !(may_register(connection, refusal) && add_account(connection->host, account, refusal)))
        return false;
    return admit(connection, account, NULL, "name");
}

static bool admit_newcomer(struct connection *connection, struct account *account, struct refusal *refusal)
{
    return add_account(connection->host, account, refusal) && admit_with_new_token(connection, account, "registering");
}

/* Here and below, an account with no id does not exist yet. */
static bool start_registering(struct connection *connection, const struct account *account, struct bytes password,
                              struct refusal *refusal)
{
    if (account->id)
        return refuse_taken(account, refusal);
    if (!password.data)
        return refuse(refusal, ERROR_INVALID, "Registering needs a password.");
    struct attempt attempt = {REQUEST_LOGIN, *account, .chosen = password, .succeed = admit_newcomer};
    return may_register(connection, refusal) && attempt_start(connection, &attempt, refusal);
}

static bool check_secret(struct connection *connection, const struct account *account, const struct request *request,
                         struct refusal *refusal)
{
    if (!account->id)
        return refuse(refusal, ERROR_NOT_FOUND, "Nobody here is called %s yet.", account->name);
    if (request->login.password.data) {
        struct attempt attempt = {REQUEST_LOGIN, *account, .guess = request->login.password,
                                  .succeed = admit_by_password};
        return attempt_start(connection, &attempt, refusal);
    }
    if (request->login.token.data)
        return admit_by_token(connection, account, request->login.token, refusal);
    return refuse(refusal, ERROR_DENIED, "Logging in as %s needs the password.", account->name);
}

bool serve_login(struct connection *connection, const struct request *request, struct refusal *refusal)
{
    struct host *host = connection->host;
    if (connection->account)
        return refuse(refusal, ERROR_STATE, "You are logged in already, as %s.", connection->name);

    struct account account, newcomer = {0};
    text_copy(newcomer.name, sizeof newcomer.name, request->login.name);
    if (!admission_allows_name(host, newcomer.name, refusal))
        return false;
    enum store_result found = store_account_find(host->store, newcomer.name, &account);
    if (found == STORE_NOT_FOUND)
        account = newcomer;
    else if (found != STORE_OK)
        return refuse_for_store(refusal, host);

    if (host->settings.auth == AUTH_NONE)
        return admit_by_name(connection, &account, refusal);
    if (request->login.is_new)
        return start_registering(connection, &account, request->login.password, refusal);
    return check_secret(connection, &account, request, refusal);
}
