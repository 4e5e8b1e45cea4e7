/* What every part of the server works with: the loop, the settings, the store, the dungeons on offer and the counters.
 */
#pragma once

#include <uv.h>

#include "host/env/catalog.h"
#include "host/env/clock.h"
#include "host/env/config/settings.h"
#include "host/env/log.h"
#include "host/env/metrics.h"
#include "host/env/throttle.h"
#include "host/env/xlog_files.h"
#include "protocol/reply.h"
#include "store/store.h"

struct env {
    uv_loop_t loop;
    struct metrics metrics;
    struct store *store;
    struct catalog *catalog;
    struct throttles throttles;
    struct xlog_files xlog_files;
    unsigned reloads; /* By which to tell that what was made from the settings or the catalog is out of date. */
    bool is_stopping;
    uint64_t store_log_time; /* No line about the store is logged before then. */
    struct problem pause;
    char page_address[ADDRESS_TEXT_SIZE]; /* As "https://rogue.example.org", to tell people; empty if there is no page.
                                           */
    struct settings settings;
};

static inline uint64_t env_now(const struct env *env)
{
    return uv_now(&env->loop);
}

/* What to tell players while keys cannot be stored, or NULL. */
static inline const char *env_pause(const struct env *env)
{
    return *env->pause.text ? env->pause.text : NULL;
}

/* Logs the store's last error, unless one was logged a moment ago. */
void env_log_store_failure(struct env *env);

/* Why a request cannot be served. */
struct refusal {
    enum error_code code;
    struct problem why;
};

/* These return false, so that a function can fail in one statement. */
bool refuse(struct refusal *refusal, enum error_code code, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
bool refuse_for_store(struct refusal *refusal, struct env *env);
bool refuse_for_memory(struct refusal *refusal);
