/* The optional local port with /metrics and /health. */
#pragma once

#include "common/text.h"

struct host;

/* Opens `host->monitor` on the addresses of the metrics setting, and logs them. */
bool monitor_open(struct host *host, struct problem *problem);
