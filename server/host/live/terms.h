/* What follows the target of an order, from a host's shell or a moderator's line of chat: how long, and why. */
#pragma once

#include "common/text.h"

enum { TERMS_NOT_GIVEN = -1 };

/* How a length of time may be written, besides "--for 2 hours" anywhere. */
enum terms_form {
    TERMS_LOOSE,  /* At the start, as "2h", "2 hours" or "for 2 hours". */
    TERMS_STRICT, /* Only as "2h", for a command whose reasons have always been free to start "2 hours of spam". */
};

struct terms {
    int64_t duration;     /* 0 for ever, or TERMS_NOT_GIVEN. */
    struct buffer reason; /* The other words. The caller frees it, even after a failure. */
};

/* `words` ends with NULL. */
bool terms_read(char *const *words, enum terms_form form, struct terms *out, struct problem *problem);
/* How many of the words the "--for" that they start with takes; 0 if it is wrong. */
int terms_option_words(char *const *words);
/* Whether a reason starts with what could be taken for a length of time. */
bool terms_reason_looks_timed(const char *reason);
