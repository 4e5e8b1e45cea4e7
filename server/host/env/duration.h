/* Lengths of time as people write them, in milliseconds. */
#pragma once

#include "common/text.h"
#include "host/env/wording.h"

#define DURATION_EXAMPLES "30m, 12h, 7d, 2 weeks or 1d12h"

/* Numbers with their units, in any letter case; "ever" and its like give 0. A month is 30 days, and a year 365. */
bool duration_parse(const char *text, int64_t *out, struct problem *problem);

/* As "1 day 12 hours": at most two units, and with no seconds beyond a few minutes. */
struct wording duration_format(int64_t duration);
