/* /api/WHAT: the protocol's lists as JSON, as a guest gets them. */
#pragma once

#include "host/live/room.h"
#include "host/web/http.h"

void api_serve(struct live_rooms *rooms, struct http_client *client, const char *what);
void api_refuse(struct http_client *client, const struct refusal *refusal);
