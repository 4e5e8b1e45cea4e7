/* What the server does by the clock instead of for a request. */
#pragma once

#include <uv.h>

#include "common/text.h"
#include "host/heap.h"

struct host;

struct chores {
    uv_timer_t each_second, each_moment;
    uv_check_t each_pass;
    struct heap heap;
    uv_work_t sync;
    bool is_syncing, sync_failed, sync_has_been_failing;
    struct problem sync_problem;
    uint64_t started;
    size_t tails_left_alone;
    bool tails_are_done;
};

void chores_start(struct host *host);
void chores_stop(struct host *host);
