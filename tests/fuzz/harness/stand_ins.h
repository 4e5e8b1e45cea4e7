/* Takes the place of three things in the system's libraries, so that an input plays out quickly and the same way each
 * time: the monotonic clock moves only when told, random bytes repeat, and passwords are hashed at the least cost. */
#pragma once

#include <stdint.h>

/* Starts the random bytes again. */
void stand_ins_rewind(void);
void stand_ins_pass_time(uint64_t milliseconds);
