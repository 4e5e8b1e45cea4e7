/* The list request: live games, scores, recent games and dungeons, a page at a time. */
#pragma once

#include "host/requests.h"

request_handler serve_list;
