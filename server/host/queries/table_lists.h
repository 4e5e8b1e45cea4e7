/* The lists of tournaments and of score tables, and which table a request for scores means. */
#pragma once

#include "host/live/room.h"
#include "protocol/put.h"
#include "store/scores.h"

/* Each adds a page of rows to the array. */
bool list_tournaments(struct live_rooms *rooms, const struct request *request, struct store_page page,
                      struct container *rows, struct refusal *refusal);
bool list_tables(struct live_rooms *rooms, const struct request *request, struct store_page page,
                 struct container *rows, struct refusal *refusal);

bool table_lists_choose(struct env *env, const struct request *request, struct table_key *out, struct refusal *refusal);
