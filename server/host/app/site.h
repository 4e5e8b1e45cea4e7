/* The web port: the page, /ws and /api/. */
#pragma once

#include "host/peer/send.h"

struct host;

/* Opens `host->site` on the addresses of the web setting, and logs them. */
bool site_open(struct host *host, struct problem *problem);
/* Sets the page_address of its env, from the settings of the moment. */
void site_find_address(struct host *host);

/* On a private server: opens a loopback port if there is none, and tells its address and its key. */
request_handler serve_web;
