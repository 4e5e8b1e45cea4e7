/* Logging in and registering. */
#pragma once

#include "host/peer/send.h"

request_handler serve_login;
