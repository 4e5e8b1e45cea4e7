#include "host/peer/accounts/attempt.h"

#include "host/net/admission.h"
#include "host/net/limits.h"
#include "host/net/scheduler.h"
#include <inttypes.h>

/* Failures count against a name from one address, so that a stranger's guesses do not lock its owner out; and, with
 * more room, against the name from anywhere and the address for any name. */
enum { FAILURE_THROTTLES = 3, WIDER_ALLOWANCE = 10 };

struct failure_throttle {
    char name[THROTTLE_NAME_SIZE];
    struct rate rate;
};

struct pending_attempt {
    struct hash_job job; /* First, so that a job is its attempt. */
    struct peer *peer;
    enum message_type request;
    struct account account;
    attempt_success *succeed;
    struct failure_throttle throttles[FAILURE_THROTTLES];
    struct refusal refusal;
};

static void name_throttles(struct failure_throttle *throttles, const struct peer *peer, const char *name)
{
    int count = int_min(peer->env->settings.failed_logins_per_minute, INT_MAX / WIDER_ALLOWANCE);
    throttles[0].rate = (struct rate){count, MINUTE};
    text_format(throttles[0].name, sizeof throttles[0].name, "login %s %s", name, peer->connection.origin);
    throttles[1].rate = (struct rate){count * WIDER_ALLOWANCE, MINUTE};
    text_format(throttles[1].name, sizeof throttles[1].name, "login %s", name);
    throttles[2].rate = (struct rate){limits_apply_to(&peer->connection) ? count * WIDER_ALLOWANCE : 0, MINUTE};
    text_format(throttles[2].name, sizeof throttles[2].name, "login from %s", peer->connection.origin);
}

/* Asked when its turn comes, so that guesses sent side by side are slowed like those sent in a row. */
static bool is_still_wanted(struct hash_job *job)
{
    struct pending_attempt *attempt = (struct pending_attempt *)job;
    struct env *env = attempt->peer->env;
    for (int i = 0; *job->known_hash && i < FAILURE_THROTTLES; i++) {
        const struct failure_throttle *throttle = &attempt->throttles[i];
        uint64_t wait = throttle_wait(&env->throttles, throttle->name, throttle->rate, env_now(env));
        if (wait > 0)
            return refuse(&attempt->refusal, ERROR_LIMIT, "Too many wrong passwords. Try again in %" PRIu64 " s.",
                          wait / SECOND + 1);
    }
    return !attempt->peer->connection.is_ending;
}

static void count_failure(struct pending_attempt *attempt)
{
    struct env *env = attempt->peer->env;
    env->metrics.failed_logins++;
    for (int i = 0; i < FAILURE_THROTTLES; i++)
        throttle_charge(&env->throttles, attempt->throttles[i].name, attempt->throttles[i].rate, env_now(env));
}

/* The password may have been changed, or the account deleted, while it was being checked. */
static bool is_still_right(struct pending_attempt *attempt)
{
    struct account now;
    return store_account_get(attempt->peer->env->store, attempt->account.id, &now) == STORE_OK &&
           strcmp(now.password_hash, attempt->job.known_hash) == 0;
}

static bool conclude(struct pending_attempt *attempt)
{
    const struct hash_job *job = &attempt->job;
    if (job->result == HASH_CALLED_OFF)
        return false;
    if (job->result == HASH_NO_MEMORY)
        return refuse_for_memory(&attempt->refusal);
    if (job->result == HASH_WRONG_PASSWORD || (*job->known_hash && !is_still_right(attempt))) {
        peer_log(attempt->peer, "wrong-password", "account=%s", attempt->account.name);
        return refuse(&attempt->refusal, ERROR_DENIED, "That is not the password for %s.", attempt->account.name);
    }
    if (!admission_allows_name(attempt->peer->env, attempt->account.name, &attempt->refusal))
        return false;
    if (*job->chosen_hash)
        memcpy(attempt->account.password_hash, job->chosen_hash, sizeof job->chosen_hash);
    return attempt->succeed(attempt->peer, &attempt->account, &attempt->refusal);
}

static void finish(struct hash_job *job)
{
    struct pending_attempt *attempt = (struct pending_attempt *)job;
    if (job->result == HASH_WRONG_PASSWORD)
        count_failure(attempt);
    if (!attempt->peer->connection.is_ending && !conclude(attempt))
        send_error(attempt->peer, attempt->request, &attempt->refusal);
    scheduler_resume(&attempt->peer->connection);
    free(attempt);
}

static void copy_password(struct password *out, struct bytes password)
{
    out->size = password.size;
    if (password.data)
        memcpy(out->bytes, password.data, password.size);
}

bool attempt_start(struct peer *peer, const struct attempt *attempt, struct refusal *refusal)
{
    struct hasher *hasher = &peers_of(peer)->hasher;
    if (attempt->guess.size > PASSWORD_MOST_BYTES || attempt->chosen.size > PASSWORD_MOST_BYTES ||
        (attempt->chosen.data && attempt->chosen.size == 0))
        return refuse(refusal, ERROR_INVALID, "A password is any text of 1 to %d bytes.", PASSWORD_MOST_BYTES);
    if (attempt->guess.data && !*attempt->account.password_hash)
        return refuse(refusal, ERROR_DENIED, "%s has no password yet. The host can set one.", attempt->account.name);
    if (limits_apply_to(&peer->connection) && hasher_is_full(hasher))
        return refuse(refusal, ERROR_LIMIT, "Too many people are logging in. Try again in a moment.");
    if (!limits_take(&peer->connection, LIMIT_PASSWORDS, refusal))
        return false;

    struct pending_attempt *pending = memory_alloc(sizeof *pending);
    pending->peer = peer;
    pending->request = attempt->request;
    pending->account = attempt->account;
    pending->succeed = attempt->succeed;
    name_throttles(pending->throttles, peer, attempt->account.name);

    struct hash_job *job = &pending->job;
    if (attempt->guess.data)
        memcpy(job->known_hash, attempt->account.password_hash, sizeof job->known_hash);
    copy_password(&job->guess, attempt->guess);
    copy_password(&job->chosen, attempt->chosen);
    job->is_still_wanted = is_still_wanted;
    job->finish = finish;
    scheduler_await_work(&peer->connection);
    hasher_add(hasher, job);
    return true;
}
