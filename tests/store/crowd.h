/* A long-lived server's store, and the things that must cost no more for its age. */
#pragma once

#include "tests/store/shelf.h"

/* Adds that many accounts, each with a save and ten finished games. */
void crowd_fill(struct store *store, int accounts);

struct errand {
    const char *name;
    void (*run)(struct store *store);
};
/* Ends with an empty row. */
extern const struct errand crowd_errands[];
