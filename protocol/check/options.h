/* The command line. */
#pragma once

#include "common/net/channel.h"

enum { PASSWORD_SIZE = 1025, MOST_FILTERS = 64 };

/* What the user says of the server, for the cases that a healthy one with roomy limits cannot show. 0 if not said. */
struct givens {
    int max_connections, failed_logins, hello_seconds, full_disk, closing, shutdown;
};

struct options {
    enum { JOB_CHECK, JOB_LIST, JOB_HELP, JOB_VERSION } job;
    struct target target;
    char name[NAME_SIZE], password[PASSWORD_SIZE]; /* Of an account to borrow; empty for none. */
    const char *filters[MOST_FILTERS];
    int filter_count;
    struct givens givens;
    int timeout_seconds;
    bool is_tap, is_verbose;
    const char *junit_path; /* NULL for none, and "-" for standard output. */
};

bool options_parse(int count, char **arguments, struct options *out, struct problem *problem);
void options_print_help(void);
