/* Argon2id off the loop. Each hash takes about 100 ms and 64 MiB, so few run at once and the queue is bounded. */
#pragma once

#include <sys/queue.h>
#include <uv.h>

#include "store/accounts.h"

enum { PASSWORD_MOST_BYTES = 1024 };

struct password {
    char bytes[PASSWORD_MOST_BYTES];
    size_t size; /* 0 for none. */
};

/* On the calling thread. False if memory is short. */
bool password_hash(const struct password *password, char out[PASSWORD_HASH_SIZE]);

enum hash_result { HASH_DONE, HASH_WRONG_PASSWORD, HASH_NO_MEMORY, HASH_CALLED_OFF };

/* Checks a password against a hash, or hashes a new one, or both in that order. */
struct hash_job {
    char known_hash[PASSWORD_HASH_SIZE]; /* Empty to check nothing. */
    struct password guess, chosen;
    /* Both are called on the loop: the first when its turn has come, and the second in any case, after which the
     * hasher has done with it. */
    bool (*is_still_wanted)(struct hash_job *job);
    void (*finish)(struct hash_job *job);

    enum hash_result result;
    char chosen_hash[PASSWORD_HASH_SIZE];

    struct hasher *hasher;
    uv_work_t work;
    STAILQ_ENTRY(hash_job) link;
};

struct hasher {
    uv_loop_t *loop;
    STAILQ_HEAD(, hash_job) queue;
    int waiting, running;
};

void hasher_init(struct hasher *hasher, uv_loop_t *loop);
bool hasher_is_full(const struct hasher *hasher);
void hasher_add(struct hasher *hasher, struct hash_job *job);
