/* Tells how the cases went: as text or TAP while they run, and as JUnit XML at the end. */
#pragma once

#include <stdio.h>

#include "protocol/check/cases/cases.h"

struct report {
    const struct options *options;
    int counts[RESULT_COUNT];
    int64_t milliseconds;
    FILE *junit;
    struct buffer junit_cases;
};

/* These two fail if the JUnit file cannot be written. */
bool report_start(struct report *report, const struct options *options, size_t case_count, struct problem *problem);
void report_case(struct report *report, const struct check_case *check, const struct trial *trial);
bool report_end(struct report *report, struct problem *problem);

/* What was sent and received, and what was expected if it failed. */
void report_add_details(struct buffer *out, const struct trial *trial, const char *indent);
