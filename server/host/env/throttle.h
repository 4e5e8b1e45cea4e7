/* Rates: so many in a period, at once or spread out. Times are the loop's milliseconds. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <sys/queue.h>

#include "host/env/name_map.h"

/* A count of 0 is no limit. */
struct rate {
    int count;
    int period;
};

/* Zeroed is full. */
struct bucket {
    uint64_t full_at; /* In microseconds, so that a rate above one a millisecond still counts. */
};

/* How long until one more is within the rate; 0 if it is now. */
uint64_t bucket_wait(const struct bucket *bucket, struct rate rate, uint64_t now);
void bucket_charge(struct bucket *bucket, struct rate rate, uint64_t now);

enum { THROTTLE_NAME_SIZE = 96 };

/* Buckets by name, which fits that size and may be in any letter case, kept only while they are not full. Zeroed is
 * ready. */
struct throttles {
    struct name_map by_name;
    LIST_HEAD(, throttle) all;
};

uint64_t throttle_wait(const struct throttles *throttles, const char *name, struct rate rate, uint64_t now);
void throttle_charge(struct throttles *throttles, const char *name, struct rate rate, uint64_t now);
/* Both in one: it charges only if there is no wait. */
uint64_t throttle_take(struct throttles *throttles, const char *name, struct rate rate, uint64_t now);
void throttles_forget_idle(struct throttles *throttles, uint64_t now);
void throttles_free(struct throttles *throttles);
