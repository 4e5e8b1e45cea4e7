/* The server's one lifetime rule: handlers only mark, and the commit does the rest.
 *
 * It stores the keys that were played, sends their frames, attends to marked peers, saves games, and frees sessions
 * and peers. Nothing that it calls can start another, so any pointer to a peer, a view or a session is good until the
 * callback that has it returns. */
#pragma once

#include <stdbool.h>
#include <uv.h>

struct host;

struct commit {
    uv_prepare_t before_sleep;
    uv_idle_t stay_awake;     /* While work is left over for the next one. */
    uv_timer_t move_deadline; /* Only wakes the loop, when a party has waited long enough for a hero. */
    bool is_running;
    bool has_told_of_pause;
    bool may_retry; /* While play is paused, the store is tried only when this is set. */
};

/* From now on there is one before the loop sleeps, and sooner if many games are waiting for it. */
void commit_start(struct host *host);
