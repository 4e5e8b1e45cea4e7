/* What cases do with a view: open it, press keys in it, and compare it with another. */
#pragma once

#include "protocol/check/probe.h"

/* A key that no view is likely to have a use for. */
#define IDLE_KEY "<ctrl-alt-center>"

/* After the ok that opens a view: expects its keyframe as the next frame, and before any later answer. */
void screens_expect_keyframe(struct probe *probe, enum view_kind kind);

/* Sends a script, as chord_take reads it, in one write. */
void screens_send_keys(struct probe *probe, const char *keys);
/* The same, and reads all that the keys cause. */
void screens_press(struct probe *probe, const char *keys);

void screens_expect_step(struct probe *probe, uint32_t step);
/* Reads frames until the follower is at the leader's step. */
void screens_catch_up(struct probe *follower, const struct probe *leader);
void screens_expect_same(const struct probe *probe, const struct probe *model);
