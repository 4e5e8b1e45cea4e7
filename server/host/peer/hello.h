/* The first request on every connection. */
#pragma once

#include "host/peer/send.h"

request_handler serve_hello;
