/* What the server does by the clock instead of for a request. Its timers only mark, as any handler does. */
#pragma once

#include <uv.h>

#include "common/text.h"
#include "host/app/heap.h"

struct host;

struct housekeeping {
    uv_timer_t each_second, next_piece;
    bool second_has_passed, piece_is_due;
    struct heap heap;
    uv_work_t sync;
    bool is_syncing, sync_failed, sync_has_been_failing;
    struct problem sync_problem;
    uint64_t started;
    int64_t last_game_with_tail;
};

void housekeeping_start(struct host *host);
/* For the commit: does whatever is due. */
void housekeeping_do(struct host *host);
void housekeeping_stop(struct host *host);
