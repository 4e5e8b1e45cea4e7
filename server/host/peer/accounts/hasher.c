#include "host/peer/accounts/hasher.h"

#include <errno.h>
#include <sodium.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    /* Of libuv's four threads, this leaves some for syncs and backups. */
    MOST_RUNNING = 2,
    MOST_WAITING = 500,
    BEHIND_THE_LOOP = 10,
};

_Static_assert(PASSWORD_HASH_SIZE >= crypto_pwhash_STRBYTES, "the store must hold a whole hash");

void hasher_init(struct hasher *hasher, uv_loop_t *loop)
{
    *hasher = (struct hasher){.loop = loop};
    STAILQ_INIT(&hasher->queue);
}

bool hasher_is_full(const struct hasher *hasher)
{
    return hasher->waiting >= MOST_WAITING;
}

bool password_hash(const struct password *password, char out[PASSWORD_HASH_SIZE])
{
    return crypto_pwhash_str_alg(out, password->bytes, password->size, crypto_pwhash_OPSLIMIT_INTERACTIVE,
                                 crypto_pwhash_MEMLIMIT_INTERACTIVE, crypto_pwhash_ALG_ARGON2ID13) == 0;
}

static void hash_off_the_loop(uv_work_t *work)
{
    struct hash_job *job = work->data;
    /* On Linux this lowers only the calling thread, so players' keys come first even on one core. */
    setpriority(PRIO_PROCESS, (id_t)gettid(), BEHIND_THE_LOOP);
    errno = 0;
    if (*job->known_hash && crypto_pwhash_str_verify(job->known_hash, job->guess.bytes, job->guess.size) != 0)
        job->result = errno == ENOMEM ? HASH_NO_MEMORY : HASH_WRONG_PASSWORD;
    else if (job->chosen.size > 0 && !password_hash(&job->chosen, job->chosen_hash))
        job->result = HASH_NO_MEMORY;
    else
        job->result = HASH_DONE;
}

static void finish(struct hash_job *job)
{
    sodium_memzero(&job->guess, sizeof job->guess);
    sodium_memzero(&job->chosen, sizeof job->chosen);
    job->finish(job);
}

static void start_waiting_jobs(struct hasher *hasher);

static void after_hash(uv_work_t *work, int status)
{
    (void)status;
    struct hash_job *job = work->data;
    struct hasher *hasher = job->hasher;
    hasher->running--;
    finish(job);
    start_waiting_jobs(hasher);
}

static void start_waiting_jobs(struct hasher *hasher)
{
    for (struct hash_job *job; hasher->running < MOST_RUNNING && (job = STAILQ_FIRST(&hasher->queue));) {
        STAILQ_REMOVE_HEAD(&hasher->queue, link);
        hasher->waiting--;
        if (job->is_still_wanted(job)) {
            hasher->running++;
            uv_queue_work(hasher->loop, &job->work, hash_off_the_loop, after_hash);
        } else {
            job->result = HASH_CALLED_OFF;
            finish(job);
        }
    }
}

void hasher_add(struct hasher *hasher, struct hash_job *job)
{
    job->hasher = hasher;
    job->work.data = job;
    STAILQ_INSERT_TAIL(&hasher->queue, job, link);
    hasher->waiting++;
    start_waiting_jobs(hasher);
}
