/* Dates as people write them: "2027-01-08 18:00", "Friday 8 Jan 2027, 6pm Europe/Berlin", "1/28/2027 UTC-5".
 * One that could mean two moments is refused. */
#pragma once

#include "host/env/tournaments/zones.h"

struct written_date {
    int day;     /* Since 1970, on the writer's calendar. */
    int seconds; /* Into that day. */
    bool has_time, has_zone;
    struct zone zone;
};

bool date_read(const char *text, struct written_date *out, struct problem *problem);
/* A zone alone. */
bool date_read_zone(const char *text, struct zone *out, struct problem *problem);
