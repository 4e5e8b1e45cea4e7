/* Logging in and registering. */
#pragma once

#include "host/requests.h"

request_handler serve_login;
