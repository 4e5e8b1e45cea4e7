/* Makes a good server into a faulty one: it stands between that and yendor-check, and does one thing wrong. */
#pragma once

#include "tests/check/checker.h"

enum direction_of_fault { IN_ANSWERS, IN_REQUESTS };

enum mischief {
    ALTER,       /* Puts `with` in place of what matched. The result may be several messages, or none. */
    REORDER,     /* Lets the next message go first. */
    HANG_UP,     /* Closes after the message. */
    STAY_OPEN,   /* Keeps to itself that the server has closed. */
    FLOOD,       /* Sends `with` instead, for ever. */
    LOSE_PIECES, /* Forgets the part of a request that a read ends with. */
    LOSE_REST,   /* Takes only the first request of a read. */
};

/* Zeroed does nothing wrong. */
struct fault {
    const char *pattern; /* An extended regular expression for a message as JSON, with ' for ". */
    const char *with;    /* In the checker's notation. */
    enum direction_of_fault where;
    enum mischief mischief;
    const char *bytes; /* If set, the message's bytes must start with these too. */
    int connection;    /* If set, only this one, by the checker's count. */
    int after;         /* How many matches to let pass first. */
};

/* Runs the checker with these arguments, and the proxy's address. */
struct run_result proxy_run_checker(const struct server *server, const struct fault *fault,
                                    const char *const *arguments);
