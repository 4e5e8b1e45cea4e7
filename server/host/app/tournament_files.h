/* Brings the host's tournament files into a running server. */
#pragma once

#include "host/env/catalog.h"

struct host;

/* Logs what was not followed or is in doubt, and adds it to `notes`, a line each. */
bool tournament_files_take_on(struct host *host, const struct settings *settings, const struct catalog *catalog,
                              struct buffer *notes, struct problem *problem);
