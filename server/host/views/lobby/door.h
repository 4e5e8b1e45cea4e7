/* What stands in for the lobby before a login where `guests = no`, and where an invitation code is typed. It shows
 * nothing of the server. */
#pragma once

#include "host/peer/send.h"

request_handler serve_door;
