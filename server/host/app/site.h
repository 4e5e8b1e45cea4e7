/* The web port: the page, /ws and /api/. */
#pragma once

#include "common/text.h"

struct host;

/* Opens `host->site` on the addresses of the web setting, and logs them. */
bool site_open(struct host *host, struct problem *problem);
