#include "host/peer/accounts/login.h"

#include "host/net/admission.h"
#include "host/peer/accounts/attempt.h"
#include "host/peer/accounts/registration.h"
#include "host/peer/accounts/token.h"
#include "store/members.h"
#include "store/scores.h"

/* No password gives this hash, and checking one against it takes as long as against any other. */
static const char nobodys_hash[] =
    "$argon2id$v=19$m=65536,t=2,p=1$AAAAAAAAAAAAAAAAAAAAAA$AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA";

/* `token` is NULL if there is none to give. */
static bool admit(struct peer *peer, const struct account *account, const char *token, const char *way)
{
    peer->account = account->id;
    text_copy(peer->name, sizeof peer->name, bytes_of(account->name));
    peer->env->metrics.logins++;
    peer_log(peer, "login", "by=%s", way);
    store_member_note_login(peer->env->store, account->id, peer->connection.address, clock_now());

    struct container fields = send_ok_open(peer, REQUEST_LOGIN);
    put_text(put_name(&fields, "name"), account->name);
    if (account->preferences & ACCOUNT_IS_BOT)
        put_bool(put_name(&fields, "bot"), true);
    struct member member;
    if (store_member_get(peer->env->store, account->id, &member) == STORE_OK && member.is_moderator)
        put_bool(put_name(&fields, "moderator"), true);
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

/* Until it has proved itself, a client is told of the name only as it wrote it. */
static bool recognise(struct env *env, struct account *account, struct refusal *refusal)
{
    if (store_account_get(env->store, account->id, account) != STORE_OK)
        return refuse_for_store(refusal, env);
    return admission_allows_name(env, account->name, refusal);
}

static bool admit_by_password(struct peer *peer, struct account *account, struct refusal *refusal)
{
    return recognise(peer->env, account, refusal) && admit_with_new_token(peer, account, "password");
}

static bool admit_by_token(struct peer *peer, struct account *account, struct bytes token, struct refusal *refusal)
{
    enum store_result result = token_check(peer->env->store, account->id, token);
    if (result == STORE_NOT_FOUND)
        return refuse(refusal, ERROR_DENIED, "That token is not good for %s. Log in with the password.", account->name);
    if (result != STORE_OK)
        return refuse_for_store(refusal, peer->env);
    char same[TOKEN_SIZE];
    text_copy(same, sizeof same, token);
    return recognise(peer->env, account, refusal) && admit(peer, account, same, "token");
}

static bool admit_by_name(struct peer *peer, struct account *account, struct refusal *refusal)
{
    if (!account->id && !(registration_allows(peer, account, refusal) && registration_complete(peer, account, refusal)))
        return false;
    return recognise(peer->env, account, refusal) && admit(peer, account, NULL, "name");
}

static bool admit_newcomer(struct peer *peer, struct account *account, struct refusal *refusal)
{
    return registration_complete(peer, account, refusal) && admit_with_new_token(peer, account, "registering");
}

/* Here and below, an account with no id does not exist yet. */
static bool start_registering(struct peer *peer, const struct account *account, struct bytes password,
                              struct refusal *refusal)
{
    if (!password.data)
        return registration_allows_name(peer, account, refusal) &&
               refuse(refusal, ERROR_INVALID, "Registering needs a password.");
    struct attempt attempt = {REQUEST_LOGIN, *account, .chosen = password, .succeed = admit_newcomer};
    return registration_allows(peer, account, refusal) && attempt_start(peer, &attempt, refusal);
}

/* Who the members are is among the things that a closed server does not show. */
static bool hides_names_from(const struct peer *peer)
{
    return peer_is_outsider(peer) && !registration_is_open_to(peer);
}

static bool check_secret(struct peer *peer, struct account *account, const struct request *request,
                         struct refusal *refusal)
{
    if (!*account->password_hash && hides_names_from(peer))
        text_copy(account->password_hash, sizeof account->password_hash, bytes_of(nobodys_hash));
    else if (!account->id)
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

    if (request->login.invitation.data && !env->settings.registration &&
        !registration_present_invitation(peer, request->login.invitation, refusal))
        return false;

    char name[NAME_SIZE];
    text_copy(name, sizeof name, request->login.name);
    if (!hides_names_from(peer) && !admission_allows_name(env, name, refusal))
        return false;
    struct account account;
    enum store_result found = store_member_find_by_any_name(env->store, name, &account);
    if (found == STORE_NOT_FOUND)
        account = (struct account){0};
    else if (found != STORE_OK)
        return refuse_for_store(refusal, env);
    memcpy(account.name, name, sizeof name);

    if (env->settings.auth == AUTH_NONE)
        return admit_by_name(peer, &account, refusal);
    if (request->login.is_new)
        return start_registering(peer, &account, request->login.password, refusal);
    return check_secret(peer, &account, request, refusal);
}
