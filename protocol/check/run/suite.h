/* Picks the cases that were asked for, and lists or runs them. */
#pragma once

#include "protocol/check/run/options.h"

enum suite_status { SUITE_PASSED, SUITE_FAILED, SUITE_UNCHECKED };

/* Both give the program's exit status, having explained any trouble on standard error. */
enum suite_status suite_list(const struct options *options);
enum suite_status suite_run(struct options *options);

/* Prints a line on standard error, made plain. */
enum suite_status suite_complain(const struct problem *problem);
