/* What the server counts. */
#pragma once

#include <stdint.h>
#include <uv.h>

#include "common/screen/screen.h"

enum { LATENCY_BUCKETS = 13 };
extern const uint64_t metrics_latency_microseconds[LATENCY_BUCKETS];

struct metrics {
    uint64_t turn_started; /* When the server turned to the connection that it is serving, in nanoseconds. */
    uint64_t batch_started, batch_keys;
    uint64_t bytes_received, bytes_sent;
    uint64_t keys, latency_nanoseconds;
    uint64_t keys_by_latency[LATENCY_BUCKETS + 1];
    uint64_t work_before_hold, longest_hold; /* In nanoseconds. */

    uint64_t connections, connections_refused, rate_refusals;
    uint64_t logins, failed_logins;
    uint64_t games_started, games_ended[OUTCOME_COUNT];
    uint64_t log_lines_dropped;
    int64_t started; /* Unix milliseconds. */
};

static inline void metrics_key_played(struct metrics *metrics)
{
    if (metrics->batch_keys++ == 0)
        metrics->batch_started = metrics->turn_started;
}

/* The frames of the keys played since the last call have left. All count as having waited as long as the first. */
void metrics_keys_answered(struct metrics *metrics);
/* A hold is a stretch of work in which the loop turns to no other connection. The loop must be configured to count its
 * idle time. */
void metrics_end_hold(struct metrics *metrics, uv_loop_t *loop);
