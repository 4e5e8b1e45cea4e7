/* The first request on every connection. */
#pragma once

#include "host/requests.h"

request_handler serve_hello;
