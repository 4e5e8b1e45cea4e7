#include "host/peer/accounts/registration.h"

#include <ctype.h>
#include <inttypes.h>

#include "host/env/config/values.h"
#include "host/net/limits.h"
#include "host/peer/accounts/invitation.h"

bool registration_present_invitation(struct peer *peer, struct bytes code, struct refusal *refusal)
{
    struct invitation invitation;
    if (!invitation_find_usable(peer->env, code, &invitation, refusal)) {
        peer_log(peer, "invitation-refused", "reason=%s", log_quoted(refusal->why.text).text);
        return false;
    }
    memcpy(peer->invitation, invitation.code, sizeof invitation.code);
    return true;
}

bool registration_is_open_to(const struct peer *peer)
{
    return peer->env->settings.registration || *peer->invitation;
}

static bool refuse_taken(const struct account *account, struct refusal *refusal)
{
    return refuse(refusal, ERROR_DENIED, "The name %s is taken.", account->name);
}

/* "Admin_2" would pass for "admin" just as well. Where a name alone logs in, anybody is anybody already. */
static bool is_reserved(const struct settings *settings, const char *name)
{
    char stem[NAME_SIZE];
    text_copy(stem, sizeof stem, bytes_of(name));
    for (size_t size = strlen(stem); size > 0 && settings->auth != AUTH_NONE; stem[--size] = '\0') {
        if (words_include(settings->reserved_names, stem))
            return true;
        if (isalpha((unsigned char)stem[size - 1]))
            break;
    }
    return false;
}

bool registration_allows_name(const struct peer *peer, const struct account *account, struct refusal *refusal)
{
    if (!registration_is_open_to(peer))
        return refuse(refusal, ERROR_DENIED,
                      "Registration is closed on this server. Ask its host for an invitation, and then press r in "
                      "the lobby.");
    if (account->id)
        return refuse_taken(account, refusal);
    if (is_reserved(&peer->env->settings, account->name))
        return refuse(refusal, ERROR_DENIED, "The name %s is reserved here. Choose another.", account->name);
    return true;
}

bool registration_allows(struct peer *peer, const struct account *account, struct refusal *refusal)
{
    return registration_allows_name(peer, account, refusal) &&
           limits_take(&peer->connection, LIMIT_REGISTRATIONS, refusal);
}

bool registration_complete(struct peer *peer, struct account *account, struct refusal *refusal)
{
    struct env *env = peer->env;
    /* Somebody else may have used it while the password was being chosen. */
    struct invitation invitation = {0};
    if (*peer->invitation && !invitation_find_usable(env, bytes_of(peer->invitation), &invitation, refusal))
        return false;

    account->created = clock_now();
    store_begin(env->store);
    enum store_result result = store_account_add(env->store, account);
    if (result == STORE_OK && invitation.id)
        store_invitation_use(env->store, invitation.id, account->id);
    if (store_commit(env->store) != STORE_OK)
        return refuse_for_store(refusal, env);
    if (result != STORE_OK)
        return refuse_taken(account, refusal);
    if (invitation.id)
        log_line("invitation-used invitation=%" PRId64 " name=%s", invitation.id, account->name);
    return true;
}
