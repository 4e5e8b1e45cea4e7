#include "host/peer/accounts/hasher.h"

#include <sodium.h>
#include <stdio.h>
#include <sys/resource.h>

enum {
    /* Of libuv's four threads, this leaves some for syncs and backups. */
    MOST_RUNNING = 2,
    MOST_WAITING = 500,
    BEHIND_THE_LOOP = 10,
    HASH_BYTES = 32,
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

static bool read_base64(const char *text, uint8_t *out, size_t size)
{
    size_t read;
    return sodium_base642bin(out, size, text, strlen(text), NULL, &read, NULL,
                             sodium_base64_VARIANT_ORIGINAL_NO_PADDING) == 0 &&
           read == size;
}

/* Before 1.0.19, libsodium's own check takes a want of memory for a wrong password. */
static enum hash_result check_guess(const struct hash_job *job)
{
    char kibibytes[16], passes[16], salt_text[32], hash_text[64];
    uint8_t salt[crypto_pwhash_SALTBYTES], known[HASH_BYTES], guessed[HASH_BYTES];
    uint64_t memory, work;
    if (sscanf(job->known_hash, "$argon2id$v=19$m=%15[0-9],t=%15[0-9],p=1$%31[^$]$%63s", kibibytes, passes, salt_text,
               hash_text) != 4 ||
        !text_to_number(kibibytes, UINT32_MAX, &memory) || !text_to_number(passes, UINT32_MAX, &work) ||
        !read_base64(salt_text, salt, sizeof salt) || !read_base64(hash_text, known, sizeof known))
        return HASH_WRONG_PASSWORD;
    if (crypto_pwhash(guessed, sizeof guessed, job->guess.bytes, job->guess.size, salt, work, memory * 1024,
                      crypto_pwhash_ALG_ARGON2ID13) != 0)
        return HASH_NO_MEMORY;
    return sodium_memcmp(known, guessed, sizeof known) == 0 ? HASH_DONE : HASH_WRONG_PASSWORD;
}

static void hash_at_low_priority(void *argument)
{
    struct hash_job *job = argument;
#ifdef __linux__
    /* Here this lowers only the calling thread, so players' keys come first even on one core. */
    setpriority(PRIO_PROCESS, 0, BEHIND_THE_LOOP);
#endif
    job->result = *job->known_hash ? check_guess(job) : HASH_DONE;
    if (job->result == HASH_DONE && job->chosen.size > 0 && !password_hash(&job->chosen, job->chosen_hash))
        job->result = HASH_NO_MEMORY;
}

/* A thread cannot raise its priority again, and the pool's also sync the store. So each hash has a thread of its own.
 */
static void hash_off_the_loop(uv_work_t *work)
{
    struct hash_job *job = work->data;
    uv_thread_t thread;
    job->result = HASH_NO_MEMORY;
    if (uv_thread_create(&thread, hash_at_low_priority, job) == 0)
        uv_thread_join(&thread);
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
