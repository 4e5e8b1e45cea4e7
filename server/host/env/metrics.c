#include "host/env/metrics.h"

const uint64_t metrics_latency_microseconds[LATENCY_BUCKETS] = {25,   50,    100,   250,   500,    1000,   2500,
                                                                5000, 10000, 25000, 50000, 250000, 1000000};

void metrics_keys_answered(struct metrics *metrics)
{
    uint64_t nanoseconds = uv_hrtime() - metrics->batch_started;
    int bucket = 0;
    while (bucket < LATENCY_BUCKETS && nanoseconds > metrics_latency_microseconds[bucket] * 1000)
        bucket++;
    metrics->keys_by_latency[bucket] += metrics->batch_keys;
    metrics->latency_nanoseconds += nanoseconds * metrics->batch_keys;
    metrics->keys += metrics->batch_keys;
    metrics->batch_keys = 0;
}

void metrics_end_hold(struct metrics *metrics, uv_loop_t *loop)
{
    uint64_t work = uv_hrtime() - uv_metrics_idle_time(loop);
    if (metrics->work_before_hold && work - metrics->work_before_hold > metrics->longest_hold)
        metrics->longest_hold = work - metrics->work_before_hold;
    metrics->work_before_hold = work;
}
