/* Time zones, by the system's database. The C library keeps its zone in the environment, so these belong to the loop.
 */
#pragma once

#include "common/text.h"

enum { ZONE_NAME_SIZE = 48 };

/* Zeroed, it is UTC. */
struct zone {
    char name[ZONE_NAME_SIZE]; /* As "Europe/Berlin"; empty for a fixed offset. */
    int offset;                /* Seconds east of Greenwich. */
    const char *season;        /* The abbreviation that it was named by, if that holds for only a part of the year. */
};

/* By its name or an abbreviation, in any letter case. */
bool zone_find(const char *word, struct zone *out, struct problem *problem);
/* From what the zone's clocks show to Unix time, both in seconds. False if they show that twice, or never. */
bool zone_resolve(const struct zone *zone, int64_t shown, int64_t *out, struct problem *problem);
