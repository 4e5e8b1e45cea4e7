/* The lobby request, and a visitor's stay there. */
#pragma once

#include "host/requests.h"

request_handler serve_lobby;

/* Comes back to the page that was left, with these words as a message. The keyframe has no ok before it. */
void visit_return(struct connection *connection, const char *words);
