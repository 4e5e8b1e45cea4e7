/* The cases: one for each rule that docs/protocol.md lays on a server, under the rule's name. */
#pragma once

#include "protocol/check/talk/player.h"

enum { CASE_NAME_WIDTH = 22 };

/* The largest number that a float holds exactly, and far past any server's games. */
#define NO_SUCH_GAME ((INT64_C(1) << 53) - 1)

struct check_case {
    const char *name, *summary;
    trial_steps *steps;
};

/* In the order in which they run; NULL past the last. */
const struct check_case *case_at(size_t index);

/* One file's each, ended by a case with no name. */
extern const struct check_case hello_cases[], stream_cases[], value_cases[], account_cases[], play_cases[], key_cases[],
    watch_cases[], browse_cases[], ending_cases[], given_cases[];
