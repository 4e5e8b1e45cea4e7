/* The calendar's time, for what is stored. Time-outs and rates use the loop's steady clock instead. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { SECOND = 1000, MINUTE = 60 * SECOND, HOUR = 60 * MINUTE, DAY = 24 * HOUR };

/* Unix milliseconds. */
int64_t clock_now(void);
/* UTC days since 1970. */
int clock_today(void);

struct date {
    char text[64];
};
/* In UTC, by strftime's format. Empty for a time that the calendar does not have. */
struct date clock_date(int64_t time, const char *format) __attribute__((format(strftime, 2, 0)));
