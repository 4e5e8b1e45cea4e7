/* The list request: live games, scores, recent games and dungeons, a page at a time. */
#pragma once

#include "host/live/room.h"

room_request_handler serve_list;
bool lists_include(struct bytes what);
/* Adds the rows to the fields of an answer. */
bool lists_put(struct live_rooms *rooms, const struct request *request, struct container *fields,
               struct refusal *refusal);
