/* The server's metrics in Prometheus's text format. */
#pragma once

#include "host/app/host.h"

void prometheus_print(const struct host *host, struct buffer *out);
