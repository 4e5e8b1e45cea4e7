#include "host/env/throttle.h"

#include <stdlib.h>

#include "common/memory.h"
#include "common/text.h"

enum { MICROSECONDS = 1000 };

struct throttle {
    char name[THROTTLE_NAME_SIZE];
    struct bucket bucket;
    LIST_ENTRY(throttle) link;
};

static uint64_t cost_of_one(struct rate rate)
{
    return (uint64_t)rate.period * MICROSECONDS / (uint64_t)rate.count;
}

uint64_t bucket_wait(const struct bucket *bucket, struct rate rate, uint64_t now)
{
    if (rate.count == 0)
        return 0;
    uint64_t full_after_one_more = bucket->full_at + cost_of_one(rate);
    uint64_t latest_allowed = (now + (uint64_t)rate.period) * MICROSECONDS;
    return full_after_one_more > latest_allowed ? (full_after_one_more - latest_allowed - 1) / MICROSECONDS + 1 : 0;
}

void bucket_charge(struct bucket *bucket, struct rate rate, uint64_t now)
{
    if (rate.count == 0)
        return;
    if (bucket->full_at < now * MICROSECONDS)
        bucket->full_at = now * MICROSECONDS;
    bucket->full_at += cost_of_one(rate);
}

uint64_t throttle_wait(const struct throttles *throttles, const char *name, struct rate rate, uint64_t now)
{
    const struct throttle *throttle = name_map_find(&throttles->by_name, name);
    return throttle ? bucket_wait(&throttle->bucket, rate, now) : 0;
}

void throttle_charge(struct throttles *throttles, const char *name, struct rate rate, uint64_t now)
{
    if (rate.count == 0)
        return;
    struct throttle *throttle = name_map_find(&throttles->by_name, name);
    if (!throttle) {
        throttle = memory_alloc(sizeof *throttle);
        text_copy(throttle->name, sizeof throttle->name, bytes_of(name));
        name_map_add(&throttles->by_name, throttle);
        LIST_INSERT_HEAD(&throttles->all, throttle, link);
    }
    bucket_charge(&throttle->bucket, rate, now);
}

uint64_t throttle_take(struct throttles *throttles, const char *name, struct rate rate, uint64_t now)
{
    uint64_t wait = throttle_wait(throttles, name, rate, now);
    if (wait == 0)
        throttle_charge(throttles, name, rate, now);
    return wait;
}

void throttles_forget_idle(struct throttles *throttles, uint64_t now)
{
    for (struct throttle *throttle = LIST_FIRST(&throttles->all), *next; throttle; throttle = next) {
        next = LIST_NEXT(throttle, link);
        if (throttle->bucket.full_at / MICROSECONDS < now) {
            name_map_remove(&throttles->by_name, throttle);
            LIST_REMOVE(throttle, link);
            free(throttle);
        }
    }
}

void throttles_free(struct throttles *throttles)
{
    throttles_forget_idle(throttles, UINT64_MAX);
}
