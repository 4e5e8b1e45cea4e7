#include "host/env/clock.h"

#include <time.h>

int64_t clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (int64_t)now.tv_sec * SECOND + now.tv_nsec / 1000000;
}

int clock_today(void)
{
    return (int)(clock_now() / DAY);
}

/* gcc checks the format where this is called, and yet warns here. */
#pragma GCC diagnostic ignored "-Wformat-nonliteral"
struct date clock_date(int64_t time, const char *format)
{
    struct date date;
    struct tm parts;
    if (!gmtime_r(&(time_t){time / SECOND}, &parts) || strftime(date.text, sizeof date.text, format, &parts) == 0)
        *date.text = '\0';
    return date;
}
