/* The plan request: a designer's viewer, on a connection to a private server. */
#pragma once

#include "host/peer/send.h"

request_handler serve_plan;
