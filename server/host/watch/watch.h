/* The watch request, and what a spectator's keys do. */
#pragma once

#include "host/requests.h"

request_handler serve_watch;
