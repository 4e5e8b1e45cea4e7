/* The xlogfile and the livelog: files that other programs follow as they grow, so each line is added whole or not yet.
 */
#pragma once

#include "host/env/config/settings.h"

/* Zeroed is off. */
struct feed {
    bool is_open;
    int file;
    struct buffer waiting; /* Whole lines. */
    bool is_failing;
};

struct feeds {
    struct feed xlogfile, livelog;
};

/* Opens the files that the settings name, in place of any that are open. If either fails, nothing changes. */
bool feeds_open(struct feeds *feeds, const struct settings *settings, struct problem *problem);
/* Tries again what a full disk has kept waiting. */
void feeds_retry(struct feeds *feeds);
void feeds_close(struct feeds *feeds);

/* The line waits for feed_flush. */
void feed_add(struct feed *feed, struct bytes line);
void feed_flush(struct feed *feed);
