/* The calendar's time, for what is stored. Time-outs and rates use the loop's steady clock instead. */
#pragma once

#include <stdint.h>

enum { SECOND = 1000, MINUTE = 60 * SECOND, HOUR = 60 * MINUTE, DAY = 24 * HOUR };

/* Unix milliseconds. */
int64_t clock_now(void);
/* UTC days since 1970. */
int clock_today(void);
