#include "tests/fuzz/harness/stand_ins.h"

#include <sodium.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

/* Each reading of the clock takes a moment, so that a burst of requests uses up its connection's turn. */
enum { MILLISECOND = 1000 * 1000, SECOND = 1000 * MILLISECOND, READING = 20 * 1000 };

static _Atomic uint64_t nanoseconds = SECOND, draws;

void stand_ins_rewind(void)
{
    draws = 0;
}

void stand_ins_pass_time(uint64_t milliseconds)
{
    nanoseconds += milliseconds * MILLISECOND;
}

static int read_clock(clockid_t clock, struct timespec *out)
{
    if (clock != CLOCK_MONOTONIC && clock != CLOCK_MONOTONIC_COARSE)
        return (int)syscall(SYS_clock_gettime, clock, out);
    uint64_t now = atomic_fetch_add(&nanoseconds, READING);
    *out = (struct timespec){(time_t)(now / SECOND), (long)(now % SECOND)};
    return 0;
}

/* An alias, since the C library's own names for the parameters are reserved. */
__typeof__(read_clock) clock_gettime __attribute__((alias("read_clock")));

void randombytes_buf(void *const buf, const size_t size)
{
    unsigned char seed[randombytes_SEEDBYTES] = {0};
    memcpy(seed, &(uint64_t){atomic_fetch_add(&draws, 1)}, sizeof(uint64_t));
    randombytes_buf_deterministic(buf, size, seed);
}

int crypto_pwhash_str_alg(char out[crypto_pwhash_STRBYTES], const char *const passwd, unsigned long long passwdlen,
                          unsigned long long opslimit, size_t memlimit, int alg)
{
    (void)opslimit, (void)memlimit, (void)alg;
    return crypto_pwhash_argon2id_str(out, passwd, passwdlen, crypto_pwhash_OPSLIMIT_MIN, crypto_pwhash_MEMLIMIT_MIN);
}
